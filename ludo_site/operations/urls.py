from django.urls import path

from ludo_site.operations import metrics

urlpatterns = [path("metrics", metrics.view)]
