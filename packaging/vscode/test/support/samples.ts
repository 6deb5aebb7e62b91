// Modules with one finding each, before and after its fix.

const docker = (body: string) => `terraform {
  required_providers {
    docker = { source = "kreuzwerker/docker", version = "~> 3.0.2" }
  }
}

${body}`;

export const SAFE = {
  before: docker(`resource "docker_container" "proxy" {
  name  = "proxy"
  image = "traefik:2.11"

  network_mode = "bridge"
}
`),
  after: docker(`resource "docker_image" "proxy" {
  name         = "traefik:2.11"
  keep_locally = true
}

resource "docker_container" "proxy" {
  name  = "proxy"
  image = docker_image.proxy.image_id

  network_mode = "bridge"
}
`),
};

const gallery = (update: string) => `resource "azurerm_gallery_application_version" "agent" {
  name = "2.3.0"

  manage_action {
    install = "systemctl start agent"
${update}    remove  = "systemctl stop agent"
  }
}
`;

export const UNSAFE = { before: gallery(""), after: gallery(`    update  = "systemctl restart agent"\n`) };

/** A safe fix, to the right of whatever `lead` puts on its line. */
export function registry(lead: string, url: string): string {
  return `terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.0" }
  }
}

resource "azurerm_linux_function_app" "orders" {
  site_config {
    application_stack {
      docker {
        registry_url = ${lead}"${url}"
      }
    }
  }
}
`;
}
