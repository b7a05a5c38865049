"""HTTP and sockets: the routes, and what every request passes through."""
