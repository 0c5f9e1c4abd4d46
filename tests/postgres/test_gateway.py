"""The gateway's own queries, on PostgreSQL."""

from tests.gateway import conftest, test_api, test_finding, test_inspection, test_tenants

serve = conftest.serve
test_metrics = test_api.test_metrics_count_what_happened_under_labels_of_our_own
for module in (test_finding, test_inspection, test_tenants):
    globals().update({k: v for k, v in vars(module).items() if k.startswith("test_")})
