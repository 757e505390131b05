from core.meta.resource import Resource
from modules.awards import answering, blacklisting, determining, failing, repricing
from modules.awards.models import Determination
from modules.projects.resources import projects
from modules.projects.states import DECIDERS
from modules.suppliers import blacklist

VIEWERS = ("final_view", *DECIDERS)

determinations = Resource(Determination, title="定标", also_viewed_with=VIEWERS)

projects.extend(
    actions=[
        determining.DETERMINE,
        answering.ANSWER,
        answering.ACCEPT_AGAIN,
        repricing.CHANGE_PRICE,
        failing.FAIL_LINES,
    ]
)
blacklist.forecasts.append(blacklisting.forecast)
blacklist.after_adding.append(blacklisting.tell_authors)
