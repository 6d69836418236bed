from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe


@require_safe
@cache_control(max_age=24 * 60 * 60)
def manifest(request: HttpRequest) -> JsonResponse:
    """For a phone's home screen. It is a view because the icons' names change with their content."""
    icons = [
        {"src": static(f"icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    app = {
        "name": "Tenplus",
        "start_url": "/",
        # Not standalone: on iOS that has cookies of its own, and a guest's cookie is their only key.
        "display": "minimal-ui",
        "background_color": "#14110f",
        "theme_color": "#1f1b17",
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")
