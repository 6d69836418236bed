from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "notifications"

    def ready(self) -> None:
        from campaigns.services.hooks import member_removed
        from notifications.services import hooks

        member_removed.append(hooks.forget_member)
