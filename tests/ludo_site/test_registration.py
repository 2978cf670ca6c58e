from tests.servers import Server


def test_receivers_and_jobs_are_registered_without_loading_the_urls(tmp_path):
    code = "import sys; print(*sys.modules)"
    loaded = Server(tmp_path / "new").manage("shell", "--no-imports", "-c", code).split()
    assert "ludo_site.urls" not in loaded
    assert {"ludo_site.beta.feedback", "ludo_site.pages.browser_errors"} <= set(loaded)
