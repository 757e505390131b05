from typing import Annotated

from ninja import Query

from core.crud import filters
from core.crud.lens import Lens, Record
from core.crud.schemas import record_schema
from core.http.access import any_of
from core.http.payload import Payload
from core.http.routes import Routes
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta import kinds
from modules.annual_contracts.resources import contracts

routes = Routes("annualContract")
MOST_FOUND = 100


class ContractCodes(Payload):
    sac_code: Annotated[str, kinds.Text("合同编号", required=False)] = ""
    sm_code: Annotated[str, kinds.Text("物料编码", required=False)] = ""


@routes.get("listByCodeContract", any_of(*contracts.view_keys), gives=list[record_schema(contracts)])  # type: ignore[misc]
def by_codes(query: Query[ContractCodes]) -> list[Record]:
    """The newest 100 contracts with that number and that material, in force or not, each with that material's line."""
    if not (query.sac_code or query.sm_code):
        raise Invalid(tr("请输入合同编号或物料编码"), field="sacCode")
    lens = Lens(contracts)
    rows = list(filters.select(lens, {"sacCode_equal": query.sac_code, "smCode": query.sm_code})[:MOST_FOUND])
    records = {record["id"]: record for record in lens.dump(rows, detail=True)}
    for lines in lens.lines:
        of_lines = lens.of_lines(lines)
        theirs = of_lines.rows().filter(contract__in=rows)
        found = list(theirs.filter(code=query.sm_code) if query.sm_code else theirs)
        for record in records.values():
            record[lines.wire] = []
        for line, record in zip(found, of_lines.dump(found), strict=True):
            records[line.contract_id][lines.wire].append(record)
    return list(records.values())
