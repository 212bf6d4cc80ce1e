from flask import Blueprint

blueprint = Blueprint("playground", __name__)
