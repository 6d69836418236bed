from django.apps import AppConfig


class PicturesConfig(AppConfig):
    name = "pictures"

    def ready(self) -> None:
        from campaigns.services import hooks
        from characters.services import hooks as character_hooks
        from pictures.services import images, showing

        character_hooks.before_portrait.append(images.require_portrait)
        character_hooks.before_copying.append(images.copy_portrait)
        hooks.before_commit.append(images.require_not_deleted)
        hooks.session_ended.append(showing.take_down)
