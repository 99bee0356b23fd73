"""One tab of the page, worked as a person would work it."""


class Tab:
    def __init__(self, browser, address):
        self.page = browser.new_page()
        self.page.goto(address)

    def saved(self):
        self.page.wait_for_selector("main[aria-busy=false]")
        return self

    def tick(self, label, section="company", *, on=True):
        self.page.locator(f"#{section}").get_by_label(label).first.set_checked(on)
        return self.saved()

    def write(self, label, text):
        field = self.page.get_by_role("textbox", name=label)
        field.fill(text)
        field.blur()
        return self.saved()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        return self.saved()

    def open(self, summary):
        heading = self.page.locator("summary", has_text=summary).first
        if heading.locator("..").get_attribute("open") is None:
            heading.click()
        return self

    def add_story(self, title, text):
        self.open("Write or paste")
        self.page.fill("[name=title]", title)
        self.page.fill("[name=text]", text)
        return self.press("Save the story")

    def download_kit(self):
        with self.page.expect_download() as download:
            self.press("Download the kit")
        return download.value.path()

    def text(self, selector="main"):
        return " ".join(self.page.inner_text(selector).split())

    def for_five(self):
        """Two hours for five, with a missing object and an avoided theme."""
        self.tick("5").write("Minutes", "120").write("alpha", "Marco")
        return self.tick("a mitten", "objects", on=False).tick("drowning", "subjects")
