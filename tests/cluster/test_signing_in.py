from tests.accounts.conftest import sign_in_beside_a_socket


def test_a_page_on_another_process_does_not_undo_a_sign_in(cluster, visit):
    sign_in_beside_a_socket(visit, "Two processes", cluster.one, cluster.two)
