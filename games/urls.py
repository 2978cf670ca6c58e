from django.urls import path

from games import api
from wire.api import endpoint

urlpatterns = [
    path("api/v1/boards/<variant>", endpoint(get=api.read_board)),
    path("api/v1/games/<key>", endpoint(get=api.read_record)),
]
