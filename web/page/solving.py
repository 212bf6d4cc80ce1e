from flask import Blueprint

blueprint = Blueprint("solving", __name__)
