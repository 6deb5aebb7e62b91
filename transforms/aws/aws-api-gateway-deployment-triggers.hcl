rule "aws-api-gateway-deployment-triggers" {
  summary  = "Changes to a REST API are applied but never served"
  message  = "nothing replaces this deployment, so its stage keeps serving the API as it first was"
  advice   = "add `triggers` with a hash of the API's definition, and `create_before_destroy = true`"
  resource = "aws_api_gateway_deployment"
  check    = true
  risk     = "the next apply deploys the API, with every change that was waiting"
  requires = ">= 2.61.0"
  effect   = "replace"

  when = [
    !written(self.triggers),
    !ignored(self.triggers),
    !written(self.lifecycle.replace_triggered_by),
    !written(self.variables),
    !written(self.stage_description),
  ]

  writes = ["triggers"]

  explanation = <<-EOT
    A deployment is a snapshot of the API. `depends_on` orders the first one and never causes another.

    The fix adds `triggers` with a hash of the API's `body` and of its resources, methods,
    integrations, responses, models, validators and authorizers, and adds `create_before_destroy`.
    Add later parts of the API to that list yourself. Stages, method settings and anything else that
    depends on the deployment stay out, since they would form a cycle. So does the resource policy,
    which AWS rewrites during the apply.

    Deployments with `variables` or `stage_description` are left alone, because those are the older
    ways to force one.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/api_gateway_deployment.html.markdown",
    "https://github.com/hashicorp/terraform-provider-aws/issues/162",
    "https://github.com/hashicorp/terraform-provider-aws/issues/28997",
  ]
}
