"""Forms for the pages that come before a campaign, which work without scripts."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm

from campaigns.api.base import address_of
from campaigns.models import Campaign, Token, User
from campaigns.selectors.access import Caller
from campaigns.services import attempts
from campaigns.services.accounts import USERNAME_LENGTH, new_secret
from common.errors import Invalid, Refusal, TooMany
from common.lengths import KEY_LENGTH, NAME_LENGTH
from common.words import is_blank

_NO_CAPITALS = {"autocapitalize": "none", "spellcheck": "false"}


class Form(forms.Form):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.label_suffix = ""

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show a service's refusal as an error of the form."""
        try:
            yield
        except Invalid as error:
            self.add_error(error.field, error.message)
        except TooMany:
            raise
        except Refusal as error:
            self.add_error(None, error.detail)


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=NAME_LENGTH, **options)

    def to_python(self, value: Any) -> str:
        text = super().to_python(value) or ""
        return "" if is_blank(text) else " ".join(text.split())


class SignInForm(AuthenticationForm):
    error_messages = {"invalid_login": "That username and password don’t match.", "inactive": ""}

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.label_suffix = ""

    def clean(self) -> dict[str, Any]:
        assert self.request
        limits = attempts.on_signing_in(address_of(self.request), self.cleaned_data.get("username", ""))
        attempts.check(limits)
        try:
            return super().clean()
        except forms.ValidationError:
            attempts.count(limits)
            raise


class CredentialsForm(Form):
    username = forms.CharField(
        max_length=USERNAME_LENGTH, widget=forms.TextInput({"autocomplete": "username", **_NO_CAPITALS})
    )
    password = forms.CharField(
        strip=False,
        max_length=1000,
        help_text="At least 8 characters. There is no e-mail to reset it with, so keep it somewhere safe.",
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )


class AccountForm(CredentialsForm):
    current_password = forms.CharField(
        strip=False, max_length=1000, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )
    revoke_tokens = forms.BooleanField(
        required=False,
        label="Revoke all my API tokens",
        help_text="Do this if someone else may have had your password. A token goes on working otherwise.",
    )

    field_order = ("username", "current_password", "password")

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args, initial={"username": user.username})
        if user.has_usable_password():
            self.fields["password"].label = "New password"
        else:
            del self.fields["current_password"]
        if not Token.objects.filter(user=user).exists():
            del self.fields["revoke_tokens"]


class CampaignForm(Form):
    name = NameField(label="Campaign name")
    game = forms.CharField(max_length=KEY_LENGTH)


class CodeForm(Form):
    code = forms.CharField(
        label="Invite code or link",
        widget=forms.TextInput({"autocapitalize": "characters", "autocomplete": "off", "spellcheck": "false"}),
    )


class JoinForm(Form):
    name = NameField(
        label="Your name",
        help_text="Your own, not your character’s.",
        widget=forms.TextInput({"autocomplete": "given-name", "autofocus": True}),
    )


class SecretForm(Form):
    """Makes something that is shown in the response and stored only as a hash: see `submissions.secret_once`."""

    nonce = forms.CharField(max_length=100, initial=new_secret, widget=forms.HiddenInput)


class TokenForm(SecretForm):
    name = NameField(label="What is it for?")
    campaign = forms.ModelChoiceField(
        Campaign.objects.none(), required=False, label="Limit it to", empty_label="All my campaigns"
    )
    read_only = forms.BooleanField(required=False, initial=True, label="Read-only")

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        field = self.fields["campaign"]
        assert isinstance(field, forms.ModelChoiceField)
        field.queryset = Campaign.objects.filter(pk__in=Caller(user).seats.values("campaign_id"))
