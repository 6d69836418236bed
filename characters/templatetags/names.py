from django import template

from characters.selectors.names import spare_names

register = template.Library()
register.simple_tag(spare_names)
