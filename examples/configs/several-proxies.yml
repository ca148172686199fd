# One of several proxies behind a TCP load balancer. examples/haproxy.cfg is its other half.
#
# The variables PGPASSWORD, PANDA_FORWARDING_SECRET and PANDA_ADMIN_TOKEN hold the secrets.
proxy:
  backend: 10.0.0.20:25566
  forwarding: velocity
  proxy_protocol: { accept_from: [10.0.0.10] }
storage:
  url: postgres://panda@10.0.0.30/panda
admin:
  listen: 0.0.0.0:9225
log:
  format: json
