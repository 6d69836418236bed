from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns.api.base import address_of
from campaigns.selectors import campaigns as selectors
from campaigns.services import accounts
from campaigns.services.receipts import once
from campaigns.views.base import user_of
from campaigns.views.forms import CredentialsForm, SignInForm, TokenForm

sign_in = LoginView.as_view(template_name="accounts/sign_in.html", authentication_form=SignInForm)


def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("account")
    accounts.require_open_sign_up()
    form = CredentialsForm(request.POST or None)
    if form.is_valid():
        with form.reporting():
            login(request, accounts.sign_up(address=address_of(request), **form.cleaned_data))
            return redirect("home")
    return render(request, "accounts/sign_up.html", {"form": form})


@login_required
def account(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    form = CredentialsForm(request.POST or None, initial={"username": user.username})
    if form.is_valid():
        with form.reporting():
            accounts.set_credentials(user=user, **form.cleaned_data)
            update_session_auth_hash(request, user)
            messages.success(request, "Saved. You can sign in with these on any device.")
            return redirect("account")
    return render(request, "accounts/account.html", {"form": form})


@never_cache
@login_required
def tokens(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    form = TokenForm(user, request.POST or None)
    made: list[str] = []
    if form.is_valid():
        # The token is shown in this answer and kept nowhere, so there is no redirect to keep a reload from
        # making another. The form's nonce does that.
        nonce = form.cleaned_data.pop("nonce")
        once(
            user=user,
            key=nonce,
            fingerprint="token",
            work=lambda: made.append(accounts.create_token(user=user, **form.cleaned_data)),
        )
        form = TokenForm(user)
    context = {"form": form, "secret": "".join(made), "tokens": selectors.tokens(user)}
    return render(request, "accounts/tokens.html", context)


@require_POST
@login_required
def revoke_token(request: HttpRequest, id: str) -> HttpResponse:
    accounts.revoke_token(user=user_of(request), token_id=id)
    messages.success(request, "The token is revoked.")
    return redirect("tokens")
