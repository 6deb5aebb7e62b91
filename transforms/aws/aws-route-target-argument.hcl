rule "aws-route-target-argument" {
  summary = "A NAT gateway in `gateway_id` rewrites the route on every apply"
  message = "AWS reports a NAT gateway as `nat_gateway_id`, so every apply rewrites this route"
  advice  = "rename the argument to `nat_gateway_id`"
  safety  = "safe"
  effect  = "none"

  when = [
    surely(refers(self.gateway_id, "aws_nat_gateway.id", "data.aws_nat_gateway.id", "text:nat-*")),
    surely(value(self.nat_gateway_id, "") == ""),
    !ignored(self.gateway_id),
  ]

  rename {
    name       = "gateway_id"
    to         = "nat_gateway_id"
    both_valid = true
  }

  case {
    resource = "aws_route"
  }

  case {
    resource = ["aws_route_table", "aws_default_route_table"]
    inside   = "route"
  }

  explanation = <<-EOT
    `gateway_id` is for internet and VPN gateways. AWS accepts a NAT gateway there and returns it
    under the other name, so the diff never clears.

    The fix renames the argument. Beside a `nat_gateway_id` that is null or empty, the two trade
    names. It leaves values that can be another kind of gateway, and routes that set both.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform/issues/8035",
    "https://github.com/hashicorp/terraform-provider-aws/issues/1239",
    "https://github.com/hashicorp/terraform-provider-aws/issues/19373",
  ]
}
