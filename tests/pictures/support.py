import io

from PIL import Image

RED, BLUE = (255, 0, 0), (0, 0, 255)


def halves(size=(128, 64), mode="RGB"):
    """Red on the left and blue on the right."""
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0] // 2, size[1]))
    return picture.convert(mode)


def saved(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def opened(content):
    return Image.open(io.BytesIO(content))


def fetched(person, image_id, size="full"):
    response = person.request("GET", f"images/{image_id}/file/?size={size}")
    assert response.status_code == 200, response.text
    return opened(response.content)


def colour_at(picture, x, y):
    """Rounded to full or none of each, at a point given from 0 to 1."""
    pixel = picture.convert("RGB").getpixel((int(x * picture.width), int(y * picture.height)))
    return tuple(255 * round(level / 255) for level in pixel)


def sees(person, image_id):
    """Having checked that every way to the picture agrees."""
    answers = {
        person.request("GET", f"images/{image_id}/").status_code == 200,
        person.request("GET", f"images/{image_id}/file/").status_code == 200,
        person.browser.get(f"/images/{image_id}/small.webp").status_code == 200,
        image_id in [each["id"] for each in person.get("./images/")],
        image_id in [each["id"] for each in person.get("./export/")["images"]],
    }
    assert len(answers) == 1
    return answers.pop()
