variable "name" {
type = string
}
