from django.urls import path

from pictures.views import files, pages

urlpatterns = [
    path("campaigns/<slug:id>/pictures/", pages.library, name="pictures"),
    path("campaigns/<slug:id>/pictures/show/", pages.show_the_table, name="show-the-table"),
    path("images/<slug:id>/", pages.picture, name="picture"),
    path("images/<slug:id>/<slug:size>.webp", files.image_file, name="image-file"),
    path("characters/<slug:id>/portrait/", pages.character_portrait, name="portrait"),
    path("npcs/<slug:id>/portrait/", pages.cast_portrait, name="npc-portrait"),
    path("pages/<slug:id>/pictures/", pages.page_pictures, name="page-pictures"),
]
