rule "aws-security-group-mixed-rules" {
  summary  = "Inline rules and standalone rules fight over one security group"
  resource = "aws_security_group"
  advice   = "turn the inline rules into standalone ones and import them, or move the standalone rules inline"
  message  = "the inline rules are the group's complete list, so applies alternately remove and restore `${other}`"
  risk     = "rules that somebody adds outside Terraform are no longer removed"

  case {
    when = [maybe(set(self.ingress)), !surely(length(self.ingress) == 0), !ignored(self.ingress)]
    at   = "ingress"

    referenced_by "aws_security_group_rule" "aws_vpc_security_group_ingress_rule" {
      via  = "security_group_id"
      when = [value(other.type, "ingress") == "ingress"]
    }
  }

  case {
    when    = [surely(set(self.ingress) && length(self.ingress) == 0), !ignored(self.ingress)]
    message = "an empty list means no rules at all, so applies alternately remove and restore `${other}`"
    advice  = "delete the empty list"
    effect  = "none"

    referenced_by "aws_security_group_rule" "aws_vpc_security_group_ingress_rule" {
      via  = "security_group_id"
      when = [value(other.type, "ingress") == "ingress"]
    }

    remove { name = "ingress" }
  }

  case {
    when = [maybe(set(self.egress)), !surely(length(self.egress) == 0), !ignored(self.egress)]
    at   = "egress"

    referenced_by "aws_security_group_rule" "aws_vpc_security_group_egress_rule" {
      via  = "security_group_id"
      when = [value(other.type, "egress") == "egress"]
    }
  }

  case {
    when    = [surely(set(self.egress) && length(self.egress) == 0), !ignored(self.egress)]
    message = "an empty list means no rules at all, so applies alternately remove and restore `${other}`"
    advice  = "delete the empty list"
    effect  = "none"

    referenced_by "aws_security_group_rule" "aws_vpc_security_group_egress_rule" {
      via  = "security_group_id"
      when = [value(other.type, "egress") == "egress"]
    }

    remove { name = "egress" }
  }

  explanation = <<-EOT
    Inline `ingress` or `egress` claims all the group's rules in that direction. One apply removes
    the standalone rule, and the next one finds it missing and creates it again.

    The fix deletes an empty `ingress = []` or `egress = []`. Real inline rules have no fix, because
    they must be imported to move them. Inline rules in one direction and standalone rules in the
    other do not conflict.
  EOT

  evidence = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/6608",
    "https://github.com/hashicorp/terraform-provider-aws/issues/3884",
    "https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/security_group.html.markdown",
  ]
}
