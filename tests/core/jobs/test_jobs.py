"""Large imports and exports, as jobs."""

import subprocess
import sys
import threading
from contextlib import suppress
from datetime import timedelta

import psycopg
import pytest
from django.core.files.storage import storages
from django.db import connection

from core.identity.models import ApiScope, User
from core.jobs import apart, progress, running, tasks
from core.jobs.models import Job, JobState
from core.kernel.actor import as_system
from core.sheets import limits
from core.sheets.importing.statements import Statements
from core.site.environment import ROOT
from modules.catalog.models import Product, ProductType
from tests.contract.samples import make
from tests.core.sheets.files import HEADER, counts, rows_of, send, text
from tests.support.calendar import DAY, SECOND, START, from_now
from tests.support.caller import Caller
from tests.support.world import HOME


@pytest.fixture(autouse=True)
def three_rows_are_many(world, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ROWS_AT_ONCE", 2)
    make(ProductType, name="管材")


def sheet(*codes, of_type="管材"):
    return text(HEADER, *(["钢管", code, "Φ57", "米", of_type] for code in codes))


def started(caller, content=None, **query):
    return send(caller, content or sheet(1, 2, 3), **query).data["job"]["id"]


def finished(caller, pk):
    assert running.run_next()
    return caller.get("job/detail", id=pk)


def files_of(pk):
    job = Job._base_manager.get(pk=pk)
    return lambda: [which for which in ("input", "output") if storages[job.store].exists(f"{job.stem}.{which}")]


def test_a_large_import_is_previewed_and_then_written_by_jobs(world, django_capture_on_commit_callbacks):
    assert counts(send(world.buyer, sheet(1, 2)).data) == (2, 0, 0)
    waiting = tasks.huey.pending_count()
    with django_capture_on_commit_callbacks(execute=True):
        pk = started(world.buyer, preview="true")
    assert (world.buyer.get("job/detail", id=pk)["state"], tasks.huey.pending_count()) == ("queued", waiting + 1)
    previewed = finished(world.buyer, pk)["result"]
    assert (counts(previewed), Product._base_manager.count()) == ((1, 0, 2), 2)

    job = finished(world.buyer, started(world.buyer, digest=previewed["digest"]))
    assert (job["state"], job["result"], files_of(job["id"])()) == ("done", previewed, [])
    assert Product._base_manager.get(code="3").create_user == world.buyer.user
    assert not running.run_next()


def test_progress_is_kept_outside_the_imports_transaction(world, monkeypatch):
    monkeypatch.setattr(progress, "SHORTEST_INTERVAL", -1)
    pk, seen, record = started(world.buyer), [], Statements.record

    def look(*given):
        # huey has a connection of its own, so what it gives here is committed.
        assert tasks.huey.storage.conn is not connection.connection
        seen.append(world.buyer.get("job/detail", id=pk))
        record(*given)

    monkeypatch.setattr(Statements, "record", look)
    running.run_next()
    assert [seen[0][name] for name in ("state", "stage", "done", "total")] == ["running", "正在写入", 3, 3]


def test_a_failed_job_has_the_faults_and_the_marked_sheet(world):
    job = finished(world.buyer, started(world.buyer, sheet(1, 2, 1)))
    assert (job["state"], job["message"]) == ("failed", "第 4 行“产品编号”列：产品编号与第 2 行重复")
    assert (job["result"]["faultCount"], job["fileName"]) == (1, "产品-错误标注.xlsx")
    assert rows_of(world.buyer.try_get("job/file", id=job["id"]).content)[3][-1] == "产品编号与第 2 行重复"
    assert not Product._base_manager.exists()


def test_an_export_is_a_job_only_when_it_is_large_and_asked_to_be(world):
    for code in ("a1", "a2", "a3", "b"):
        make(Product, code=code)
    assert len(rows_of(world.buyer.try_get("productLibrary/export").content)) == 5
    page = Caller(world.buyer.user)
    page.headers["Prefer"] = "respond-async"
    assert len(rows_of(page.try_get("productLibrary/export", code="b").content)) == 2

    job = finished(page, page.get("productLibrary/export", code="a", descs="code")["job"]["id"])
    assert [row[0] for row in rows_of(page.try_get("job/file", id=job["id"]).content)] == ["产品编号", "a3", "a2", "a1"]


def test_a_job_is_its_users_alone(world):
    job = finished(world.buyer, started(world.buyer, sheet(1, 1, 1)))
    assert [each["id"] for each in world.buyer.get("job/recent")] == [job["id"]]
    # Someone else sets the account's password.
    User._base_manager.filter(pk=world.buyer.user.pk).update(handovers=1)
    for other in (world.buyer2, world.root, world.foreign_admin, world.a, world.buyer):
        assert [other.try_get(f"job/{call}", id=job["id"]).status for call in ("detail", "file")] == [404, 404]
        assert other.get("job/recent") == []


@pytest.mark.parametrize("loss", ["role", "api scope", "account"])
def test_a_job_runs_with_the_rights_that_its_user_has_by_then(world, loss):
    pk = started(world.buyer)
    with as_system(HOME):
        if loss == "role":
            world.buyer.user.roles.clear()
        elif loss == "api scope":
            ApiScope.objects.create(name="导入", code="import", path="/productLibrary/import-*")
        else:
            Job.objects.update(user=None)
    running.run_next()
    assert (Job._base_manager.get().state, Product._base_manager.count()) == (JobState.FAILED, 0)
    world.buyer.try_get("job/detail", id=pk).refusal(404)


def test_a_job_whose_process_ended_fails_and_a_live_one_is_left(world, travel):
    dead, live = started(world.buyer), started(world.buyer)
    Job._base_manager.update(state=JobState.RUNNING, start_time=START, attempts=running.MOST_ATTEMPTS)
    progress.Reporter(Job._base_manager.get(pk=dead))("正在写入")
    travel(START + timedelta(minutes=2))
    progress.Reporter(Job._base_manager.get(pk=live))("正在写入")
    running.resume_silent()
    assert [world.buyer.get("job/detail", id=pk)["state"] for pk in (dead, live)] == ["failed", "running"]
    assert files_of(dead)() == []


def test_a_job_that_was_given_up_for_dead_writes_nothing(world, monkeypatch):
    started(world.buyer)
    monkeypatch.setattr(progress.Reporter, "write", lambda self: Job._base_manager.update(state=JobState.FAILED))
    running.run_next()
    assert not Product._base_manager.exists()


def test_a_crash_fails_the_job_without_showing_its_cause(world, monkeypatch, caplog):
    monkeypatch.setattr(Statements, "record", lambda *given: 1 / 0)
    job = finished(world.buyer, started(world.buyer))
    assert (job["state"], job["message"], Product._base_manager.count()) == ("failed", "抱歉，服务器出错了", 0)
    assert "ZeroDivisionError" in caplog.text


def test_old_jobs_go_with_their_files(world, travel):
    files = files_of(finished(world.buyer, started(world.buyer, sheet(1, 1, 1)))["id"])
    running.forget_old()
    assert files() == ["output"]
    travel(START + 2 * DAY)
    running.forget_old()
    assert (files(), Job._base_manager.count()) == ([], 0)


def test_one_user_cannot_fill_the_queue(world):
    assert [send(world.buyer, sheet(1, 2, 3)).status for _ in range(6)] == [200] * 5 + [429]


def die_while_writing(monkeypatch, cause=SystemExit):
    def dying(*given):
        raise cause

    with monkeypatch.context() as patch, suppress(SystemExit):
        patch.setattr(Statements, "record", dying)
        running.run_next()


def look_later(travel):
    travel(from_now(running.SILENT_FOR + SECOND))
    running.resume_silent()


def standing(caller, pk):
    return caller.get("job/detail", id=pk)["state"], Product._base_manager.count()


@pytest.mark.parametrize("cause", [SystemExit, psycopg.errors.AdminShutdown, psycopg.errors.DiskFull])
def test_an_interrupted_import_is_resumed(world, travel, monkeypatch, cause):
    pk = started(world.buyer)
    die_while_writing(monkeypatch, cause)
    running.resume_silent()
    assert standing(world.buyer, pk) == ("running", 0)
    look_later(travel)
    assert standing(world.buyer, pk) == ("queued", 0)
    assert counts(finished(world.buyer, pk)["result"]) == (3, 0, 0)
    assert (standing(world.buyer, pk), files_of(pk)()) == (("done", 3), [])


@pytest.mark.parametrize(("cause", "reason"), [(SystemExit, "中断"), (psycopg.errors.DiskFull, "磁盘空间不足")])
def test_a_job_that_is_always_interrupted_is_given_up(world, travel, monkeypatch, cause, reason):
    pk, states = started(world.buyer), []
    for _ in range(3):
        die_while_writing(monkeypatch, cause)
        look_later(travel)
        states.append(standing(world.buyer, pk)[0])
    assert (states, files_of(pk)()) == (["queued", "queued", "failed"], [])
    assert reason in world.buyer.get("job/detail", id=pk)["message"]


def test_a_slow_attempt_that_was_taken_over_commits_nothing_and_spares_the_input(world, monkeypatch):
    pk = started(world.buyer)
    monkeypatch.setattr(progress.Reporter, "write", lambda self: Job._base_manager.update(attempts=2))
    running.run_next()
    assert (standing(world.buyer, pk), files_of(pk)()) == (("running", 0), ["input"])


def test_a_job_that_still_reports_is_not_taken_over(world, travel, monkeypatch):
    pk = started(world.buyer)
    die_while_writing(monkeypatch)
    travel(from_now(DAY / 2))
    progress.Reporter(Job._base_manager.get())("正在写入")
    running.resume_silent()
    assert standing(world.buyer, pk) == ("running", 0)


@pytest.mark.parametrize(
    ("again", "state"), [(sheet(1, 2, 3), "failed"), (sheet(4, 5, 6), "queued")], ids=["same", "other"]
)
def test_a_job_that_its_user_has_asked_for_again_is_not_resumed(world, travel, monkeypatch, again, state):
    pk = started(world.buyer)
    die_while_writing(monkeypatch)
    finished(world.buyer, started(world.buyer, again))
    look_later(travel)
    assert standing(world.buyer, pk) == (state, 3)


def test_a_server_outlives_the_process_of_a_heavy_job_and_tries_again(world, travel, monkeypatch, caplog):
    pk, attempts = started(world.buyer), []

    def killed_once(job, attempt):
        attempts.append(attempt)
        return -9 if attempt == 1 else running.run_claimed(job, attempt)

    monkeypatch.setattr(apart, "run", killed_once)
    monkeypatch.setattr(running, "_is_in_a_server", threading.Event())
    running.keep_heavy_work_apart()
    assert (finished(world.buyer, pk)["state"], "ended with status -9" in caplog.text) == ("running", True)
    look_later(travel)
    assert (finished(world.buyer, pk)["state"], attempts, Product._base_manager.count()) == ("done", [1, 2], 3)


def test_the_process_of_a_job_ends_once_its_starter_has_gone():
    command = [sys.executable, "-m", apart.__name__, "1", "1"]
    ended = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, cwd=ROOT, timeout=60)
    assert (ended.returncode, ended.stderr) == (1, b"")


def test_a_long_sheet_is_left_unread_until_its_job_runs(world):
    unclosed = sheet(*range(3 * limits.HEADER_DEPTH)) + '\n"钢管,'.encode()
    job = finished(world.buyer, started(world.buyer, unclosed))
    assert (job["state"], "引号" in job["message"], Product._base_manager.count()) == ("failed", True, 0)
