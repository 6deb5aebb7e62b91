locals {
  install           = "dpkg -i agent"
  install_and_start = "dpkg -i agent && systemctl start agent"
}
