from django import template

from characters.selectors.improvements import lines_on

register = template.Library()

register.filter("improvement_lines", lines_on)
