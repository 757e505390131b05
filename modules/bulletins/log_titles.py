from core.logs import titles

titles.name(
    "bidWinnerNotice",
    {"getCanBidWinnerNoticePage": "查询待发中标公告的项目", "getNoticeInfoByProjectId": "起草中标公告"},
)
