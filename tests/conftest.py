from zwicker.bots.kernel import loading


def pytest_sessionstart():
    # Once, up front: otherwise each server that a test starts would set a compiler going.
    loading._compile()
