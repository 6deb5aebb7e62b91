resource "aws_launch_template" "web" {
  count = 2
}

resource "aws_autoscaling_group" "indexed" {
  count = 2

  min_size = 1
  max_size = 2

  launch_template {
    name    = aws_launch_template.web[count.index].name
    version = "$Default"
  }

  instance_refresh {
    strategy = "Rolling"
  }
}

resource "aws_autoscaling_group" "mixed" {
  min_size = 1
  max_size = 2

  mixed_instances_policy {
    launch_template {
      launch_template_specification {
        launch_template_id = aws_launch_template.web[0].id
        version            = "$Latest"
      }
    }
  }

  instance_refresh {
    strategy = "Rolling"
  }
}

variable "canary" {}

resource "aws_autoscaling_group" "either_template" {
  min_size = 1
  max_size = 2

  launch_template {
    id      = var.canary ? aws_launch_template.web[0].id : aws_launch_template.web[1].id
    version = "$Latest"
  }

  instance_refresh {
    strategy = "Rolling"
  }
}
