from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone

SHANGHAI = ZoneInfo("Asia/Shanghai")
SECOND, MINUTE, HOUR, DAY = (timedelta(**{unit: 1}) for unit in ("seconds", "minutes", "hours", "days"))
# 09:00 in Shanghai. A ZoneInfo here would make time-machine change the process's time zone too.
START = datetime.fromisoformat("2030-03-04T01:00:00+00:00")


def wire(instant):
    return f"{instant.astimezone(SHANGHAI):%Y-%m-%d %H:%M:%S}"


def from_now(span):
    return timezone.now().replace(microsecond=0) + span
