from modules.workflow.api import deploying, following, working  # noqa: F401 (each adds its routes)
from modules.workflow.api.base import routes as routes
