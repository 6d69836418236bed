"""The `tenplus` command, with a header on each answer that says who Django took the client to be."""

from tenplus import cli, settings


def echo_address(get_response):
    def middleware(request):
        response = get_response(request)
        response["Client-Address"] = request.META["REMOTE_ADDR"]
        return response

    return middleware


if __name__ == "__main__":
    settings.MIDDLEWARE.append("__main__.echo_address")
    cli.main()
