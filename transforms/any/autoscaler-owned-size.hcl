rule "autoscaler-owned-size" {
  summary = "Each apply resets the size that an autoscaler chose"
  safety  = "safe"
  effect  = "none"

  case {
    resource = ["azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set"]
    message  = "each apply resets the size that `${other}` chose"
    check    = true

    referenced_by "azurerm_monitor_autoscale_setting" {
      via       = "target_resource_id"
      attribute = "id"
      when      = [value(other.enabled, true) == true]
    }
  }

  case {
    resource = "azurerm_orchestrated_virtual_machine_scale_set"
    message  = "each apply resets the size that `${other}` chose"
    when     = [surely(set(self.instances))]
    check    = true

    referenced_by "azurerm_monitor_autoscale_setting" {
      via       = "target_resource_id"
      attribute = "id"
      when      = [value(other.enabled, true) == true]
    }
  }

  case {
    resource = ["google_compute_instance_group_manager", "google_compute_region_instance_group_manager"]
    message  = "each apply resets the size that `${other}` chose"
    when     = [surely(set(self.target_size))]

    referenced_by "google_compute_autoscaler" "google_compute_region_autoscaler" {
      via       = "target"
      attribute = ["id", "name", "self_link"]

      when = [
        value(other.autoscaling_policy.mode, "ON") != "OFF",
        !surely(written(other.autoscaling_policy.min_replicas) && same(other.autoscaling_policy.min_replicas, other.autoscaling_policy.max_replicas)),
      ]
    }

    ignore_changes { names = [target_size] }
  }

  case {
    resource = ["kubernetes_deployment", "kubernetes_deployment_v1", "kubernetes_stateful_set", "kubernetes_stateful_set_v1"]
    words    = ["kubernetes_horizontal_pod_autoscaler"]
    when     = [surely(set(self.spec.replicas))]
    check    = true
  }

  explanation = <<-EOT
    An autoscaler changes the size of a scale set, an instance group or a Kubernetes workload, and
    Terraform changes it back. A Linux scale set without `instances` goes back to zero. The fix ignores
    `instances`, `target_size` or `spec[0].replicas`, which then sets only the size at creation.

    It leaves disabled autoscalers, those whose minimum equals their maximum (on Azure, one size in
    every profile), a size that is unset or may be null where the provider accepts that, a version's
    `target_size` (a canary's share), and a pod autoscaler whose target has the same name but another
    kind or namespace.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/main/website/docs/r/linux_virtual_machine_scale_set.html.markdown",
    "https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/compute_instance_group_manager.html.markdown",
    "https://github.com/hashicorp/terraform-provider-kubernetes/issues/584",
  ]
}
