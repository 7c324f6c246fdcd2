// Correct components in the markup that each framework documents or renders, written for these tests.
export const FRAMEWORKS = {
  'Bootstrap 5': `
<nav class="navbar navbar-expand-lg" aria-label="Main"><a class="navbar-brand" href="/">Oak Nursery</a>
  <button class="navbar-toggler" type="button" data-bs-toggle="collapse" data-bs-target="#menu" aria-controls="menu" aria-expanded="false" aria-label="Toggle navigation"><span class="navbar-toggler-icon"></span></button>
  <div class="collapse navbar-collapse" id="menu"><ul class="navbar-nav">
    <li class="nav-item dropdown"><a class="nav-link dropdown-toggle" href="#" id="kinds" role="button" data-bs-toggle="dropdown" aria-expanded="false">Kinds</a>
      <ul class="dropdown-menu" aria-labelledby="kinds"><li><h6 class="dropdown-header">Native</h6></li><li><a class="dropdown-item" href="/oak">Oak</a></li><li><hr class="dropdown-divider"></li></ul></li>
    <li class="nav-item"><a class="nav-link disabled" aria-disabled="true">Sale</a></li></ul>
    <form role="search"><input class="form-control" type="search" placeholder="Search" aria-label="Search"><button class="btn">Search</button></form></div></nav>
<div class="modal fade" id="basket" tabindex="-1" aria-labelledby="basket-title" aria-hidden="true"><div class="modal-dialog"><div class="modal-content">
  <h5 class="modal-title" id="basket-title">Basket</h5><button class="btn-close" data-bs-dismiss="modal" aria-label="Close"></button></div></div></div>
<div class="offcanvas offcanvas-start" tabindex="-1" id="filters" aria-labelledby="filters-title"><h5 id="filters-title">Filters</h5></div>
<main><h1>Trees</h1>
  <div class="accordion" id="faq"><div class="accordion-item"><h2 class="accordion-header" id="q"><button class="accordion-button" data-bs-toggle="collapse" data-bs-target="#a" aria-expanded="true" aria-controls="a">When to plant</button></h2>
    <div id="a" class="accordion-collapse collapse show" aria-labelledby="q" data-bs-parent="#faq"><div class="accordion-body">In the autumn.</div></div></div></div>
  <ul class="nav nav-tabs" role="tablist"><li class="nav-item" role="presentation"><button class="nav-link active" id="t" data-bs-toggle="tab" role="tab" aria-controls="p" aria-selected="true">Care</button></li></ul>
  <div class="tab-pane active" id="p" role="tabpanel" aria-labelledby="t" tabindex="0">Water weekly.</div>
  <div class="progress" role="progressbar" aria-label="Sold" aria-valuenow="25"><div class="progress-bar" style="width: 25%"></div></div>
  <div class="form-floating"><input type="email" class="form-control" id="e" placeholder="name@trees.test"><label for="e">Email</label></div>
  <div class="btn-group" role="group" aria-label="Size"><input type="radio" class="btn-check" name="s" id="s1" autocomplete="off"><label class="btn" for="s1">Small</label><input type="radio" class="btn-check" name="s" id="s2"><label class="btn" for="s2">Large</label></div>
  <div class="toast" role="alert" aria-live="assertive" aria-atomic="true"><div class="toast-body">Added</div></div>
  <nav aria-label="Pages"><ul class="pagination"><li class="page-item"><a class="page-link" href="?p=1" aria-label="Previous"><span aria-hidden="true">&laquo;</span></a></li><li class="page-item"><a class="page-link" href="?p=2">2</a></li></ul></nav></main>`,

  'Bootstrap 3 and 4': `
<div class="modal fade" tabindex="-1" role="dialog" aria-labelledby="title"><div class="modal-dialog" role="document">
  <button class="close" data-dismiss="modal" aria-label="Close"><span aria-hidden="true">&times;</span></button><h4 class="modal-title" id="title">Basket</h4></div></div>
<main><h1>Trees</h1>
  <div class="dropdown"><button class="btn dropdown-toggle" id="kinds" data-toggle="dropdown" aria-haspopup="true" aria-expanded="false">Kinds</button>
    <div class="dropdown-menu" aria-labelledby="kinds"><a class="dropdown-item" href="#">Oak</a><a class="dropdown-item" href="#">Elm</a></div></div>
  <div class="card"><div class="card-header" id="q"><h2><button class="btn collapsed" data-toggle="collapse" data-target="#a" aria-expanded="false" aria-controls="a">When to plant</button></h2></div>
    <div id="a" class="collapse" aria-labelledby="q" aria-expanded="false">In the autumn.</div></div>
  <a class="btn" data-toggle="collapse" href="#loaded-later" role="button" aria-expanded="false">Delivery</a>
  <div id="slides" class="carousel"><a class="carousel-control-prev" href="#slides" role="button" data-slide="prev"><span class="carousel-control-prev-icon" aria-hidden="true"></span><span class="sr-only">Previous</span></a></div></main>`,

  Foundation: `
<div class="off-canvas position-left" id="side" data-off-canvas aria-hidden="true"><h3>Menu</h3><a href="/oak">Oak</a></div>
<div class="reveal" id="basket" data-reveal role="dialog" aria-hidden="true" aria-labelledby="title"><h4 id="title">Basket</h4>
  <button class="close-button" data-close aria-label="Close modal" type="button"><span aria-hidden="true">&times;</span></button></div>
<main><h1>Trees</h1><button class="button" data-open="basket">Basket</button>
  <ul class="accordion" data-accordion><li class="accordion-item is-active" data-accordion-item><a href="#" class="accordion-title">When to plant</a><div class="accordion-content" data-tab-content>In the autumn.</div></li></ul>
  <div class="switch"><input class="switch-input" id="s" type="checkbox"><label class="switch-paddle" for="s"><span class="show-for-sr">Gift wrap</span></label></div>
  <fieldset class="fieldset"><legend>Size</legend><input type="radio" name="z" id="z1"><label for="z1">Small</label><input type="radio" name="z" id="z2"><label for="z2">Large</label></fieldset></main>`,

  'WordPress block theme': `
<a class="skip-link screen-reader-text" href="#content">Skip to content</a>
<header class="wp-block-template-part"><p class="wp-block-site-title"><a href="/" target="_self" rel="home">Oak Nursery</a></p>
  <nav class="wp-block-navigation is-responsive" aria-label="Main" data-wp-interactive="core/navigation">
    <button aria-haspopup="dialog" aria-label="Open menu" data-wp-on--click="actions.openMenuOnClick"><svg width="24" height="24" aria-hidden="true" focusable="false"></svg></button>
    <div class="wp-block-navigation__responsive-container" id="modal-1" tabindex="-1"><div class="wp-block-navigation__responsive-dialog" data-wp-bind--aria-modal="state.ariaModal" data-wp-bind--role="state.roleAttribute">
      <ul class="wp-block-navigation__container"><li class="has-child"><a href="/kinds">Kinds</a><button aria-label="Kinds submenu" aria-expanded="false"></button><ul class="wp-block-navigation__submenu-container"><li><a href="/oak">Oak</a></li></ul></li></ul></div></div></nav></header>
<main id="content"><h1>Trees</h1>
  <figure class="wp-block-image wp-lightbox-container" data-wp-interactive="core/image"><img src="/oak.jpg" alt="An oak in a field" data-wp-on--click="actions.showLightbox">
    <button class="lightbox-trigger" type="button" aria-haspopup="dialog" data-wp-bind--aria-label="state.label" data-wp-on--click="actions.showLightbox"><svg width="12" height="12"></svg></button></figure>
  <a class="wp-block-read-more" href="/oak">Read more<span class="screen-reader-text">: Oaks</span></a>
  <form role="search" class="wp-block-search"><label class="screen-reader-text" for="s">Search</label><input id="s" placeholder="" type="search" name="s"><button aria-label="Search" type="submit">Search</button></form></main>`,

  'Shopify theme': `
<a class="skip-to-content-link button visually-hidden" href="#MainContent">Skip to content</a>
<cart-drawer class="drawer"><div id="CartDrawer"><div class="drawer__inner" role="dialog" aria-modal="true" aria-label="Your cart" tabindex="-1"><h3>Your cart is empty</h3>
  <button class="drawer__close" type="button" onclick="this.closest('cart-drawer').close()" aria-label="Close"><svg aria-hidden="true"></svg></button></div></div></cart-drawer>
<header><header-drawer><details class="menu-drawer-container"><summary class="header__icon" aria-label="Menu"><span><svg aria-hidden="true"></svg></span></summary><nav><ul role="list"><li><a href="/oak">Oak</a></li></ul></nav></details></header-drawer>
  <a href="/cart" id="cart-icon-bubble"><svg aria-hidden="true"></svg><span class="visually-hidden">Cart</span></a></header>
<main id="MainContent" role="main" tabindex="-1"><h1>Oak sapling</h1>
  <variant-selects><fieldset><legend>Size</legend><input type="radio" id="s1" name="Size"><label for="s1">Small</label><input type="radio" id="s2" name="Size"><label for="s2">Large</label></fieldset></variant-selects>
  <label for="n">Quantity</label><quantity-input><button name="minus" type="button"><span class="visually-hidden">Decrease quantity</span></button><input type="number" id="n" value="1"></quantity-input>
  <div class="scroll-trigger animate--slide-in"><p id="status" class="visually-hidden" aria-live="polite" role="status"></p></div></main>`,

  'Tailwind with Alpine': `
<style>[x-cloak] { display: none !important }</style>
<header x-data="{ open: false }"><nav aria-label="Global"><a href="/"><span class="sr-only">Oak Nursery</span><img class="h-8" src="/logo.svg" alt=""></a>
  <button type="button" class="lg:hidden" @click="open = true" :aria-expanded="open"><span class="sr-only">Open main menu</span><svg aria-hidden="true"></svg></button></nav>
  <div x-show="open" x-cloak role="dialog" aria-modal="true" aria-label="Menu"><h3>Kinds</h3><a href="/oak">Oak</a></div>
  <div class="fixed inset-0 bg-black/25" @click="open = false"></div></header>
<main><h1>Trees</h1><a href="/start">Plant a tree <span aria-hidden="true">→</span></a>
  <button type="button" role="switch" aria-checked="false" aria-labelledby="wrap"><span aria-hidden="true"></span></button><span id="wrap">Gift wrap</span>
  <button type="button" id="sort" aria-expanded="false" aria-haspopup="true">Sort</button>
  <div class="hidden" role="menu" aria-orientation="vertical" aria-labelledby="sort" tabindex="-1"><div role="none"><a href="?by=age" role="menuitem" tabindex="-1">By age</a></div></div></main>`,

  'Material UI': `
<header class="MuiAppBar-root"><button class="MuiIconButton-root" tabindex="0" type="button" aria-label="menu"><span class="material-icons notranslate MuiIcon-root" aria-hidden="true">menu</span></button></header>
<main><h1 class="MuiTypography-root">Trees</h1>
  <div class="MuiFormControl-root"><label class="MuiInputLabel-root" for=":r1:" id=":r1:-label">Town</label><div class="MuiInputBase-root"><input aria-invalid="false" id=":r1:" type="text"><fieldset aria-hidden="true"><legend><span>Town</span></legend></fieldset></div></div>
  <div class="MuiFormControl-root"><label id="size">Size</label><div role="radiogroup" aria-labelledby="size"><label><span><input name="z" type="radio"></span><span>Small</span></label><label><span><input name="z" type="radio"></span><span>Large</span></label></div></div>
  <div class="MuiFormControl-root"><label id="age">Age</label><div tabindex="0" role="combobox" aria-controls=":r2:" aria-expanded="false" aria-haspopup="listbox" aria-labelledby="age pick" id="pick">Ten</div><input aria-hidden="true" tabindex="-1" value="10"></div>
  <nav aria-label="pagination navigation"><ul><li><button tabindex="0" type="button" aria-label="Go to page 2">2</button></li></ul></nav></main>`,
};
