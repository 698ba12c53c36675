"""The browser table's static files."""

from importlib.resources import files

from flask import Blueprint, Response, send_from_directory

routes = Blueprint("web", __name__)

_FOLDER = str(files("service") / "web")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)


@routes.get("/")
@routes.get("/web/<path:name>")
def web_file(name: str = "index.html") -> Response:
    # Windows can map .js to text/plain, which browsers refuse to run as a module.
    mimetype = "text/javascript" if name.endswith(".js") else None
    response = send_from_directory(_FOLDER, name, mimetype=mimetype, conditional=False)
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
