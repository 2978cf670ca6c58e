from django.utils.deprecation import MiddlewareMixin


class GateMiddleware(MiddlewareMixin):
    pass
