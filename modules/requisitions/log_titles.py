from core.logs import titles

titles.name("purchaseMaterial", {"backMaterial": "请购物料：恢复询价"})
