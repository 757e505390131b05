"""Where a module's files go. Nothing a recipe says can lead outside `modules` and `refine-app/src`."""

import re
from pathlib import PurePosixPath

from django.apps import apps

from codegen.tables import names
from codegen.tables.recipe import API_ROOT, WEB_ROOT, Recipe
from core.kernel.errors import Problems
from core.kernel.text import tr

BROWSER_OUTPUT = f"{WEB_ROOT}/generated"
SEGMENT = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,49}")
NOT_FOR_MODULES = {"migrations", "tests"}


def check(recipe: Recipe) -> None:
    """Errors are keyed by the recipe's own member names."""
    problems = Problems()
    labels = {app.label for app in apps.get_app_configs() if not app.name.startswith(f"{API_ROOT}.")}
    if not names.is_identifier(recipe.module) or len(recipe.module) > names.LONGEST:
        problems.add("module", tr("包名须以小写字母开头，只含小写字母、数字和单个下划线，且不能是 Python 关键字"))
    elif recipe.module in labels | NOT_FOR_MODULES:
        problems.add("module", tr("包名 {name} 已被平台自身使用", name=recipe.module))
    if recipe.service and not SEGMENT.fullmatch(recipe.service):
        problems.add("service", tr("服务名须以字母开头，只含字母、数字、下划线和连字符"))
    below = _below(recipe.api_path, API_ROOT)
    if below is None or not all(names.is_identifier(part) and part not in NOT_FOR_MODULES for part in below):
        problems.add("api_path", tr("后端生成路径须是 modules 或其下的目录，目录名只含小写字母、数字和下划线"))
    below = _below(recipe.web_path, WEB_ROOT)
    if below is None or not all(map(SEGMENT.fullmatch, below)):
        problems.add(
            "web_path", tr("前端生成路径须是 refine-app/src 或其下的目录，目录名只含字母、数字、下划线和连字符")
        )
    elif _below(web_folder(recipe).as_posix().lower(), BROWSER_OUTPUT) is not None:
        problems.add("web_path", tr("前端生成路径不能在 {folder} 之内，那里的文件会被覆盖", folder=BROWSER_OUTPUT))
    problems.refuse()


def module_folder(recipe: Recipe) -> PurePosixPath:
    return _ending_in(recipe.api_path, recipe.module, API_ROOT)


def web_folder(recipe: Recipe) -> PurePosixPath:
    return _ending_in(recipe.web_path, recipe.module, WEB_ROOT)


def overrides_file(recipe: Recipe, entity_folder: str) -> PurePosixPath:
    return web_folder(recipe) / f"{entity_folder}.tsx"


def test_folder(recipe: Recipe) -> PurePosixPath:
    return "tests" / module_folder(recipe)


def _ending_in(path: str, module: str, root: str) -> PurePosixPath:
    """A path may name the module's folder, or the one above it."""
    folder = _parsed(path)
    return folder if folder.name == module and folder != PurePosixPath(root) else folder / module


def _below(path: str, root: str) -> tuple[str, ...] | None:
    folder = _parsed(path)
    return folder.relative_to(root).parts if folder.is_relative_to(root) else None


def _parsed(path: str) -> PurePosixPath:
    return PurePosixPath(path.strip().replace("\\", "/"))
