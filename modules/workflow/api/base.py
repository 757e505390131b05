from core.http.routes import Routes

routes = Routes("blade-flow")
