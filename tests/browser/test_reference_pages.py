def test_home(phone, axe):
    page = phone()
    page.goto("/")
    axe(page)
