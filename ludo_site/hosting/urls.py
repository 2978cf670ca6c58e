from django.urls import path

from ludo_site.hosting import metrics

urlpatterns = [path("metrics", metrics.view)]
