from django.urls import path

from ludo_site.beta import feedback, page
from wire.api import endpoint

urlpatterns = [
    path("beta/", page.view, name="beta"),
    path("invitation/", page.view, name="invitation"),
    path("api/v1/feedback", endpoint(post=feedback.send)),
]
