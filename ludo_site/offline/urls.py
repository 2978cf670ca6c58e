from django.urls import path

from ludo_site.offline import views

urlpatterns = [
    path("service-worker.js", views.service_worker),
    path("offline/edition.json", views.read_edition),
]
