from core.meta.resource import Resource
from modules.awards import answering, determining, failing, repricing
from modules.awards.models import Determination
from modules.projects.resources import projects
from modules.projects.states import DECIDERS

VIEWERS = ("final_view", *DECIDERS)

determinations = Resource(Determination, title="定标", also_viewed_with=VIEWERS)

projects.extend(actions=[determining.DETERMINE, answering.ANSWER, repricing.CHANGE_PRICE, failing.FAIL_LINES])
