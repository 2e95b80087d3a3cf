from sleuthlab.serve.hub.server import serve

serve()
