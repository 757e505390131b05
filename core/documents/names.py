"""The XML names of a .docx."""

W_URI = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
R_URI = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
W, R = f"{{{W_URI}}}", f"{{{R_URI}}}"
