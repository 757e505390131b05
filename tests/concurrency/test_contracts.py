from core.files.models import StoredFile
from tests.concurrency.racing import held_before, posting, race, statuses
from tests.support.contracting import Deal, form
from tests.support.inquiry import Inquiry


def test_two_clicks_on_save_make_one_contract(world, travel):
    inquiry = Inquiry(world, travel).won_by(world.a, "5.00")
    first, second = (posting(world.buyer, "contract/submit", form(inquiry, world.a)) for _ in range(2))
    assert statuses(race(first, second, before='INSERT INTO "contracts_copy"')) == [200, 409]
    assert len(world.buyer.ids("contract")) == StoredFile._base_manager.count() == 1


def test_a_signature_made_on_a_draft_that_is_edited_meanwhile_is_not_kept(world, travel):
    deal = Deal(Inquiry(world, travel).won_by(world.a, "5.00"), world.a)
    with held_before(
        'INSERT INTO "files_storedfile"', posting(world.buyer, "contract/sign", deal.signature())
    ) as signing:
        assert deal.try_edit(goodsAdress="二号仓库").status == 200
    assert "已有变化" in signing.result().refusal(409)
    assert (deal.stage, StoredFile._base_manager.count()) == ("draft", 1)
