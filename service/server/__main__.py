"""Runs gunicorn, once this package is imported.

gunicorn looks in the working folder first, so by itself it would import any `service` found there.
"""

from gunicorn.app.wsgiapp import run

if __name__ == "__main__":
    run()
