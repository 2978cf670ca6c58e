from django.http import Http404, HttpRequest
from django.urls import reverse

from accounts import gates
from accounts.models import Gate
from ludo_site.staff.base.acts import Act


def gate_named(name: str) -> Gate:
    if name not in Gate.Name.values:
        raise Http404
    return Gate(name, closed=name in gates.closed())


class GateAct(Act[Gate]):
    def __init__(self, request: HttpRequest, subject: Gate) -> None:
        super().__init__(request, subject)
        self.back = reverse("admin:index") + "#gates"


class CloseGate(GateAct):
    label, harsh = "Close the gate", True
    explanation = "Only the staff and those with a code get in. Running games can be finished."

    def obstacle(self) -> str:
        return "That gate is closed already." if self.subject.closed else ""

    def perform(self) -> str:
        gates.set_closed(self.subject.name, True)
        return f"Closed the {self.subject} gate."


class OpenGate(GateAct):
    label = "Open the gate"
    explanation = "Everyone gets in. The codes are kept, for when you close it again."

    def obstacle(self) -> str:
        if not self.subject.closed:
            return "That gate is open already."
        return gates.why_it_stays_closed(self.subject.name)

    def perform(self) -> str:
        gates.set_closed(self.subject.name, False)
        return f"Opened the {self.subject} gate."
