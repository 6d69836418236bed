from django.urls import path

from pictures.api import images, uses

urlpatterns = [
    path("campaigns/<slug:id>/images/", images.Images.as_view(), name="images"),
    path("campaigns/<slug:id>/unused-images/", images.UnusedImages.as_view(), name="unused-images"),
    path("campaigns/<slug:id>/shown-image/", uses.Showing.as_view(), name="shown-image"),
    path("images/<slug:id>/", images.OneImage.as_view(), name="image"),
    path("images/<slug:id>/file/", images.ImageFile.as_view(), name="image-file"),
    path("images/<slug:id>/crop/", images.Crop.as_view(), name="crop"),
    path("images/<slug:id>/pins/", uses.Pins.as_view(), name="pins"),
    path("images/<slug:id>/pins/<slug:target>/", uses.OnePin.as_view(), name="pin"),
    path("pages/<slug:id>/images/", uses.PageImages.as_view(), name="page-images"),
    path("pages/<slug:id>/images/<slug:image>/", uses.OnePageImage.as_view(), name="page-image"),
]
