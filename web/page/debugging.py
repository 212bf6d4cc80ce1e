from flask import Blueprint

blueprint = Blueprint("debugging", __name__)
