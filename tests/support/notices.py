def told(caller, title):
    """The texts of their notices whose titles begin so, newest first."""
    return [each["content"] for each in caller.records("blade-desk/notice") if each["title"].startswith(title)]
