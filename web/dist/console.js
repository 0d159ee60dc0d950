var o=Object.create,s=Object.defineProperty,l=Object.getOwnPropertyDescriptor,b=Object.getOwnPropertyNames,i=Object.getPrototypeOf,a=Object.prototype.hasOwnProperty,e=(e,t)=>()=>(t||(e((t={exports:{}}).exports,t,t.exports),e=null),t.exports),t=(e,t)=>{let n=Object.setPrototypeOf({},null);for(var r in e)s(n,r,{get:e[r],enumerable:!0});return t&1||s(n,Symbol.toStringTag,{value:`Module`}),t&2?n:Object.preventExtensions(n)},c=(e,t,n,r)=>{if(t&&typeof t==`object`||typeof t==`function`)for(let i of b(t))!a.call(e,i)&&i!==n&&(r=l(t,i),s(e,i,{get:r&&r.get&&!r.configurable?r.get:()=>t[i],enumerable:!r||r.enumerable}));return e},n=(e,t,n)=>(n=e==null?{}:o(i(e)),c(t||!e||!e.__esModule||!a.call(e,`default`)?s(n,`default`,{value:e,enumerable:!0}):n,e)),u=e((e=>{var t=Symbol.for(`react.element`),n=Symbol.for(`react.portal`),r=Symbol.for(`react.fragment`),i=Symbol.for(`react.strict_mode`),a=Symbol.for(`react.profiler`),o=Symbol.for(`react.provider`),s=Symbol.for(`react.context`),c=Symbol.for(`react.forward_ref`),l=Symbol.for(`react.suspense`),u=Symbol.for(`react.memo`),d=Symbol.for(`react.lazy`),f=Symbol.iterator,p={isMounted:function(){return!1},enqueueForceUpdate:function(){},enqueueReplaceState:function(){},enqueueSetState:function(){}},m=Object.assign,h={};function g(e,t,n){this.props=e,this.context=t,this.refs=h,this.updater=n||p}function _(){}g.prototype.isReactComponent={},g.prototype.setState=function(e,t){if(typeof e!=`object`&&typeof e!=`function`&&e!=null)throw Error(`setState(...): takes an object of state variables to update or a function which returns an object of state variables.`);this.updater.enqueueSetState(this,e,t,`setState`)},g.prototype.forceUpdate=function(e){this.updater.enqueueForceUpdate(this,e,`forceUpdate`)},_.prototype=g.prototype;function v(e,t,n){this.props=e,this.context=t,this.refs=h,this.updater=n||p}var y=v.prototype=new _;y.constructor=v,m(y,g.prototype),y.isPureReactComponent=!0;var b=Array.isArray,x=Object.prototype.hasOwnProperty,S={current:null},C={key:!0,ref:!0,__self:!0,__source:!0};function w(e,n,r){var i,a={},o=null,s=null;if(n!=null)for(i in n.ref!==void 0&&(s=n.ref),n.key!==void 0&&(o=``+n.key),n)x.call(n,i)&&!C.hasOwnProperty(i)&&(a[i]=n[i]);var c=arguments.length-2;if(c===1)a.children=r;else if(1<c){for(var l=Array(c),u=0;u<c;u++)l[u]=arguments[u+2];a.children=l}if(e&&e.defaultProps)for(i in c=e.defaultProps)a[i]===void 0&&(a[i]=c[i]);return{$$typeof:t,type:e,key:o,ref:s,props:a,_owner:S.current}}function T(e){return typeof e==`object`&&!!e&&e.$$typeof===t}var E=/\/+/g;function D(e,t){return typeof e==`object`&&e&&e.key!=null?function(e){var t={"=":`=0`,":":`=2`};return`$`+e.replace(/[=:]/g,function(e){return t[e]})}(``+e.key):t.toString(36)}function O(e,r,i,a,o){var s=typeof e;(s===`undefined`||s===`boolean`)&&(e=null);var c=!1;if(e===null)c=!0;else switch(s){case`string`:case`number`:c=!0;break;case`object`:switch(e.$$typeof){case t:case n:c=!0}}if(c)return c=e,o=o(c),e=a===``?`.`+D(c,0):a,b(o)?(i=``,e!=null&&(i=e.replace(E,`$&/`)+`/`),O(o,r,i,``,function(e){return e})):o!=null&&(T(o)&&(o=function(e,n){return{$$typeof:t,type:e.type,key:n,ref:e.ref,props:e.props,_owner:e._owner}}(o,i+(!o.key||c&&c.key===o.key?``:(``+o.key).replace(E,`$&/`)+`/`)+e)),r.push(o)),1;if(c=0,a=a===``?`.`:a+`:`,b(e))for(var l=0;l<e.length;l++){s=e[l];var u=a+D(s,l);c+=O(s,r,i,u,o)}else if(typeof(u=function(e){return typeof e!=`object`||!e?null:typeof(e=f&&e[f]||e[`@@iterator`])==`function`?e:null}(e))==`function`)for(e=u.call(e),l=0;!(s=e.next()).done;)s=s.value,u=a+D(s,l++),c+=O(s,r,i,u,o);else if(s===`object`)throw r=String(e),Error(`Objects are not valid as a React child (found: `+(r===`[object Object]`?`object with keys {`+Object.keys(e).join(`, `)+`}`:r)+`). If you meant to render a collection of children, use an array instead.`);return c}function ee(e,t,n){if(e==null)return e;var r=[],i=0;return O(e,r,``,``,function(e){return t.call(n,e,i++)}),r}function te(e){if(e._status===-1){var t=e._result;(t=t()).then(function(t){(e._status===0||e._status===-1)&&(e._status=1,e._result=t)},function(t){(e._status===0||e._status===-1)&&(e._status=2,e._result=t)}),e._status===-1&&(e._status=0,e._result=t)}if(e._status===1)return e._result.default;throw e._result}var k={current:null},ne={transition:null},re={ReactCurrentDispatcher:k,ReactCurrentBatchConfig:ne,ReactCurrentOwner:S};function ie(){throw Error(`act(...) is not supported in production builds of React.`)}e.Children={map:ee,forEach:function(e,t,n){ee(e,function(){t.apply(this,arguments)},n)},count:function(e){var t=0;return ee(e,function(){t++}),t},toArray:function(e){return ee(e,function(e){return e})||[]},only:function(e){if(!T(e))throw Error(`React.Children.only expected to receive a single React element child.`);return e}},e.Component=g,e.Fragment=r,e.Profiler=a,e.PureComponent=v,e.StrictMode=i,e.Suspense=l,e.__SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED=re,e.act=ie,e.cloneElement=function(e,n,r){if(e==null)throw Error(`React.cloneElement(...): The argument must be a React element, but you passed `+e+`.`);var i=m({},e.props),a=e.key,o=e.ref,s=e._owner;if(n!=null){if(n.ref!==void 0&&(o=n.ref,s=S.current),n.key!==void 0&&(a=``+n.key),e.type&&e.type.defaultProps)var c=e.type.defaultProps;for(l in n)x.call(n,l)&&!C.hasOwnProperty(l)&&(i[l]=n[l]===void 0&&c!==void 0?c[l]:n[l])}var l=arguments.length-2;if(l===1)i.children=r;else if(1<l){c=Array(l);for(var u=0;u<l;u++)c[u]=arguments[u+2];i.children=c}return{$$typeof:t,type:e.type,key:a,ref:o,props:i,_owner:s}},e.createContext=function(e){return e={$$typeof:s,_currentValue:e,_currentValue2:e,_threadCount:0,Provider:null,Consumer:null,_defaultValue:null,_globalName:null},e.Provider={$$typeof:o,_context:e},e.Consumer=e},e.createElement=w,e.createFactory=function(e){var t=w.bind(null,e);return t.type=e,t},e.createRef=function(){return{current:null}},e.forwardRef=function(e){return{$$typeof:c,render:e}},e.isValidElement=T,e.lazy=function(e){return{$$typeof:d,_payload:{_status:-1,_result:e},_init:te}},e.memo=function(e,t){return{$$typeof:u,type:e,compare:t===void 0?null:t}},e.startTransition=function(e){var t=ne.transition;ne.transition={};try{e()}finally{ne.transition=t}},e.unstable_act=ie,e.useCallback=function(e,t){return k.current.useCallback(e,t)},e.useContext=function(e){return k.current.useContext(e)},e.useDebugValue=function(){},e.useDeferredValue=function(e){return k.current.useDeferredValue(e)},e.useEffect=function(e,t){return k.current.useEffect(e,t)},e.useId=function(){return k.current.useId()},e.useImperativeHandle=function(e,t,n){return k.current.useImperativeHandle(e,t,n)},e.useInsertionEffect=function(e,t){return k.current.useInsertionEffect(e,t)},e.useLayoutEffect=function(e,t){return k.current.useLayoutEffect(e,t)},e.useMemo=function(e,t){return k.current.useMemo(e,t)},e.useReducer=function(e,t,n){return k.current.useReducer(e,t,n)},e.useRef=function(e){return k.current.useRef(e)},e.useState=function(e){return k.current.useState(e)},e.useSyncExternalStore=function(e,t,n){return k.current.useSyncExternalStore(e,t,n)},e.useTransition=function(){return k.current.useTransition()},e.version=`18.3.1`})),d=e(((e,t)=>{t.exports=u()})),f=n(d(),1),p=n(d()),m=f.createContext(!1),h=()=>f.useContext(m);m.Provider;var g=e((e=>{var t=d(),n=Symbol.for(`react.element`),r=Symbol.for(`react.fragment`),i=Object.prototype.hasOwnProperty,a=t.__SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED.ReactCurrentOwner,o={key:!0,ref:!0,__self:!0,__source:!0};function s(e,t,r){var s,c={},l=null,u=null;for(s in r!==void 0&&(l=``+r),t.key!==void 0&&(l=``+t.key),t.ref!==void 0&&(u=t.ref),t)i.call(t,s)&&!o.hasOwnProperty(s)&&(c[s]=t[s]);if(e&&e.defaultProps)for(s in t=e.defaultProps)c[s]===void 0&&(c[s]=t[s]);return{$$typeof:n,type:e,key:l,ref:u,props:c,_owner:a.current}}e.Fragment=r,e.jsx=s,e.jsxs=s})),_=e(((e,t)=>{t.exports=g()}))(),v=f.createContext(void 0),y=e=>{let t=f.useContext(v);if(e)return e;if(!t)throw Error(`No QueryClient set, use QueryClientProvider to set one`);return t},r=({client:e,children:t})=>(f.useEffect(()=>(e.mount(),()=>{e.unmount()}),[e]),_.jsx(v.Provider,{value:e,children:t})),x=f.createContext(function(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}()),S=()=>f.useContext(x),C=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}},w=new class extends C{#e;#t;#n;constructor(){super(),this.#n=e=>{if(typeof window<`u`&&window.addEventListener){let t=()=>e();return window.addEventListener(`visibilitychange`,t,!1),()=>{window.removeEventListener(`visibilitychange`,t)}}}}onSubscribe(){this.#t||this.setEventListener(this.#n)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#n=e,this.#t?.(),this.#t=e(e=>{typeof e==`boolean`?this.setFocused(e):this.onFocus()})}setFocused(e){this.#e!==e&&(this.#e=e,this.onFocus())}onFocus(){let e=this.isFocused();this.listeners.forEach(t=>{t(e)})}isFocused(){return typeof this.#e==`boolean`?this.#e:globalThis.document?.visibilityState!==`hidden`}},T={setTimeout:(e,t)=>setTimeout(e,t),clearTimeout:e=>clearTimeout(e),setInterval:(e,t)=>setInterval(e,t),clearInterval:e=>clearInterval(e)},E=new class{#e=T;setTimeoutProvider(e){this.#e=e}setTimeout(e,t){return this.#e.setTimeout(e,t)}clearTimeout(e){this.#e.clearTimeout(e)}setInterval(e,t){return this.#e.setInterval(e,t)}clearInterval(e){this.#e.clearInterval(e)}},D=typeof window>`u`||`Deno`in globalThis;function O(){}function ee(e){return typeof e==`number`&&e>=0&&e!==1/0}function te(e,t){return Math.max(e+(t||0)-Date.now(),0)}function k(e,t){return typeof e==`function`?e(t):e}function ne(e,t){let{type:n=`all`,exact:r,fetchStatus:i,predicate:a,queryKey:o,stale:s}=e;if(o){if(r){if(t.queryHash!==ie(o,t.options))return!1}else if(!ae(t.queryKey,o))return!1}if(n!==`all`){let e=t.isActive();if(n===`active`&&!e||n===`inactive`&&e)return!1}return!(typeof s==`boolean`&&t.isStale()!==s||i&&i!==t.state.fetchStatus||a&&!a(t))}function re(e,t){let{exact:n,status:r,predicate:i,mutationKey:a}=e;if(a){if(!t.options.mutationKey)return!1;if(n){if(A(t.options.mutationKey)!==A(a))return!1}else if(!ae(t.options.mutationKey,a))return!1}return!(r&&t.state.status!==r||i&&!i(t))}function ie(e,t){return(t?.queryKeyHashFn||A)(e)}function A(e){return JSON.stringify(e,(e,t)=>ue(t)?Object.keys(t).sort().reduce((e,n)=>(e[n]=t[n],e),{}):t)}function ae(e,t){if(e===t)return!0;if(typeof e!=typeof t)return!1;if(e&&t&&typeof e==`object`&&typeof t==`object`){if(Array.isArray(e)!==Array.isArray(t))return!1;if(Array.isArray(e)&&Array.isArray(t)){if(t.length>e.length)return!1;for(let n=0;n<t.length;n++)if(!ae(e[n],t[n]))return!1;return!0}let n=Object.keys(t);for(let r of n)if(!ae(e[r],t[r]))return!1;return!0}return!1}var oe=Object.prototype.hasOwnProperty;function se(e,t,n=0){if(e===t)return e;if(n>500)return t;let r=le(e)&&le(t);if(!r&&!(ue(e)&&ue(t)))return t;let i=(r?e:Object.keys(e)).length,a=r?t:Object.keys(t),o=a.length,s=r?Array(o):{},c=0;for(let l=0;l<o;l++){let o=r?l:a[l],u=e[o],d=t[o];if(u===d){s[o]=u,(r?l<i:oe.call(e,o))&&c++;continue}if(u===null||d===null||typeof u!=`object`||typeof d!=`object`){s[o]=d;continue}let f=se(u,d,n+1);s[o]=f,f===u&&c++}return i===o&&c===i?e:s}function ce(e,t){if(!t||Object.keys(e).length!==Object.keys(t).length)return!1;for(let n of Object.keys(e))if(!oe.call(t,n)||e[n]!==t[n])return!1;return!0}function le(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function ue(e){if(!de(e))return!1;let t=Object.getPrototypeOf(e),n=t?.constructor;if(n===void 0)return!0;if(typeof n!=`function`)return!1;let r=n.prototype;return!(!de(r)||!r.hasOwnProperty(`isPrototypeOf`)||t!==Object.prototype)}function de(e){return Object.prototype.toString.call(e)===`[object Object]`}function fe(e,t,n){return typeof n.structuralSharing==`function`?n.structuralSharing(e,t):n.structuralSharing===!1?t:se(e,t)}function pe(e,t,n,r){let i=r?[t,...e]:[...e,t];return n&&i.length>n?r?i.slice(0,n):i.slice(-n):i}var me=Symbol();function he(e,t){return!e.queryFn&&t?.initialPromise?()=>t.initialPromise:!e.queryFn||e.queryFn===me?()=>Promise.reject(Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}function ge(e,t){return typeof e==`function`?e(...t):!!e}var _e=Symbol(),ve=()=>D;function ye(e,{pages:t,pageParams:n}){let r=t.length-1;return t.length>0?e.getNextPageParam(t[r],t,n[r],n):void 0}function be(e,{pages:t,pageParams:n}){return t.length>0?e.getPreviousPageParam?.(t[0],t,n[0],n):void 0}var xe=function(e){setTimeout(e,0)},Se=function(){let e=[],t=0,n=e=>{e()},r=e=>{e()},i=xe,a=r=>{t?e.push(r):i(()=>{n(r)})},o=()=>{let t=e;e=[],t.length&&i(()=>{r(()=>{t.forEach(e=>{n(e)})})})};return{batch:e=>{let n;t++;try{n=e()}finally{--t||o()}return n},batchCalls:e=>(...t)=>{a(()=>{e(...t)})},schedule:a,setNotifyFunction:e=>{n=e},setBatchNotifyFunction:e=>{r=e},setScheduler:e=>{i=e}}}(),Ce=class{#e;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),ee(this.gcTime)&&(this.#e=E.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(this.gcTime||0,e??(ve()?1/0:3e5))}clearGcTimeout(){this.#e!==void 0&&(E.clearTimeout(this.#e),this.#e=void 0)}},we=new class extends C{#e=!0;#t;#n;constructor(){super(),this.#n=e=>{if(typeof window<`u`&&window.addEventListener){let t=()=>e(!0),n=()=>e(!1);return window.addEventListener(`online`,t,!1),window.addEventListener(`offline`,n,!1),()=>{window.removeEventListener(`online`,t),window.removeEventListener(`offline`,n)}}}}onSubscribe(){this.#t||this.setEventListener(this.#n)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#n=e,this.#t?.(),this.#t=e(this.setOnline.bind(this))}setOnline(e){this.#e!==e&&(this.#e=e,this.listeners.forEach(t=>{t(e)}))}isOnline(){return this.#e}};function Te(e){return Math.min(1e3*2**e,3e4)}function Ee(e){return(e??`online`)!==`online`||we.isOnline()}var et=class extends Error{constructor(e){super(`CancelledError`),this.revert=e?.revert,this.silent=e?.silent}};function tt(e){let t=!1,n=0,r,i=`pending`,a,o,s=new Promise((e,t)=>{a=e,o=t});s.catch(O);let c=()=>i!==`pending`,l=t=>{if(!c()){let n=new et(t);h(n),e.onCancel?.(n)}},u=()=>{t=!0},d=()=>{t=!1},f=()=>w.isFocused()&&(e.networkMode===`always`||we.isOnline())&&e.canRun(),p=()=>Ee(e.networkMode)&&e.canRun(),m=e=>{c()||(r?.(),i=`resolved`,a(e))},h=e=>{c()||(r?.(),i=`rejected`,o(e))},g=t=>new Promise(n=>{r=e=>{(c()||t())&&n(e)},e.onPause?.()}).then(()=>{r=void 0,c()||e.onContinue?.()}),_=()=>{if(c())return;let r,i=n===0?e.initialPromise:void 0;try{r=i??e.fn()}catch(e){r=Promise.reject(e)}Promise.resolve(r).then(m).catch(r=>{if(c())return;let i=e.retry??(ve()?0:3),a=e.retryDelay??Te,o=typeof a==`function`?a(n,r):a,s=i===!0||typeof i==`number`&&n<i||typeof i==`function`&&i(n,r);t||!s?h(r):(n++,e.onFail?.(n,r),function(e){return new Promise(t=>{E.setTimeout(t,e)})}(o).then(()=>c()||f()?void 0:g(f)).then(()=>{t?h(r):_()}))})};return{promise:s,status:()=>i,cancel:l,continue:()=>(r?.(),s),cancelRetry:u,continueRetry:d,canStart:p,start:()=>(p()?_():g(p).then(_),s)}}var nt=class extends Ce{#e;#t;#n;#r;#i;#a;#o;#s;#c;constructor(e){super(),this.#c=!1,this.#s=e.defaultOptions,this.setOptions(e.options),this.observers=[],this.#i=e.client,this.#r=this.#i.getQueryCache(),this.queryKey=e.queryKey,this.queryHash=e.queryHash,this.#t=at(this.options),this.state=e.state??this.#t,this.scheduleGc()}get meta(){return this.options.meta}get queryType(){return this.#e}get promise(){return this.#a?.promise}setOptions(e){if(this.options={...this.#s,...e},e?._type&&(this.#e=e._type),this.updateGcTime(this.options.gcTime),this.state&&this.state.data===void 0){let e=at(this.options);e.data!==void 0&&(this.setState(it(e.data,e.dataUpdatedAt)),this.#t=e)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus===`idle`&&this.#r.remove(this)}setData(e,t){let n=fe(this.state.data,e,this.options);return this.#u({data:n,type:`success`,dataUpdatedAt:t?.updatedAt,manual:t?.manual}),n}setState(e){this.#u({type:`setState`,state:e})}cancel(e){let t=this.#a?.promise;return this.#a?.cancel(e),t?t.then(O).catch(O):Promise.resolve()}destroy(){this.cancel({silent:!0}),super.destroy()}get resetState(){return this.#t}reset(){this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>k(e.options.enabled,this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===me||!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){return this.state.data!==void 0&&this.getObserversCount()>0&&this.observers.some(e=>k(e.options.staleTime,this)===`static`)}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===void 0?!0:e===`static`?!1:this.state.isInvalidated?!0:!te(this.state.dataUpdatedAt,e)}onFocus(){this.observers.find(e=>e.shouldFetchOnWindowFocus())?.refetch({cancelRefetch:!1}),this.#a?.continue()}onOnline(){this.observers.find(e=>e.shouldFetchOnReconnect())?.refetch({cancelRefetch:!1}),this.#a?.continue()}addObserver(e){this.observers.includes(e)||(this.observers.push(e),this.clearGcTimeout(),this.#r.notify({type:`observerAdded`,query:this,observer:e}))}removeObserver(e){let t=this.observers.indexOf(e);t!==-1&&(this.observers.splice(t,1),this.observers.length||(this.#a&&(this.#c||this.state.fetchStatus===`paused`&&this.state.status===`pending`?this.#a.cancel({revert:!0}):this.#a.cancelRetry()),this.#l()),this.#r.notify({type:`observerRemoved`,query:this,observer:e}))}getObserversCount(){return this.observers.length}invalidate(){this.state.isInvalidated||this.#u({type:`invalidate`})}async fetch(e,t){if(this.state.fetchStatus!==`idle`&&this.#a?.status()!==`rejected`){if(this.state.data!==void 0&&t?.cancelRefetch)this.cancel({silent:!0});else if(this.#a&&this.#o)return this.#a.continueRetry(),this.#o}if(e&&this.setOptions(e),!this.options.queryFn){let e=this.observers.find(e=>e.options.queryFn);e&&this.setOptions(e.options)}let n=new AbortController,r=e=>{Object.defineProperties(e,{[_e]:{value:n.signal,enumerable:!0},signal:{enumerable:!0,get:()=>(this.#c=!0,n.signal)}})},i=()=>{let e=he(this.options,t),n=(()=>{let e={client:this.#i,queryKey:this.queryKey,meta:this.meta};return r(e),e})();return this.#c=!1,this.options.persister?this.options.persister(e,n,this):e(n)},a=(()=>{let e={fetchOptions:t,options:this.options,queryKey:this.queryKey,client:this.#i,state:this.state,fetchFn:i};return r(e),e})();(this.#e===`infinite`?function(e){return{onFetch:(t,n)=>{let r=t.options,i=t.fetchOptions?.meta?.fetchMore?.direction,a=t.state.data?.pages||[],o=t.state.data?.pageParams||[],s={pages:[],pageParams:[]},c=0,l=async()=>{let n=!1,l=t,u=e=>{(function(e,t,n,r){let i=!1,a;return Object.defineProperties(e,{[_e]:{value:r},signal:{enumerable:!0,get:()=>(a??=t(),i||(i=!0,a.aborted?n():a.addEventListener(`abort`,n,{once:!0})),a)}}),e})(e,()=>t.signal,()=>n=!0,l[_e])},d=he(t.options,t.fetchOptions),f=async(e,r,i)=>{if(n)return Promise.reject(t.signal.reason);if(r==null&&e.pages.length)return Promise.resolve(e);let a=(()=>{let e={client:t.client,queryKey:t.queryKey,pageParam:r,direction:i?`backward`:`forward`,meta:t.options.meta};return u(e),e})(),o=await d(a),{maxPages:s}=t.options;return{pages:pe(e.pages,o,s,i),pageParams:pe(e.pageParams,r,s,i)}};if(i&&a.length){let e=i===`backward`,t=e?be:ye,n={pages:a,pageParams:o};s=await f(n,t(r,n),e)}else{let t=e??a.length;do{let e=c===0?o[0]===void 0?r.initialPageParam:o[0]:ye(r,s);if(c>0&&e==null)break;s=await f(s,e),c++}while(c<t)}return s};t.fetchFn=t.options.persister?()=>t.options.persister?.(l,{client:t.client,queryKey:t.queryKey,meta:t.options.meta,signal:t.signal},n):l}}}(this.options.pages):this.options.behavior)?.onFetch(a,this),this.#n=this.state,(this.state.fetchStatus===`idle`||this.state.fetchMeta!==a.fetchOptions?.meta)&&this.#u({type:`fetch`,meta:a.fetchOptions?.meta});let o=this.#a=tt({initialPromise:t?.initialPromise,fn:a.fetchFn,onCancel:e=>{e instanceof et&&e.revert&&this.setState({...this.#n,fetchStatus:`idle`}),n.abort()},onFail:(e,t)=>{this.#u({type:`failed`,failureCount:e,error:t})},onPause:()=>{this.#u({type:`pause`})},onContinue:()=>{this.#u({type:`continue`})},retry:a.options.retry,retryDelay:a.options.retryDelay,networkMode:a.options.networkMode,canRun:()=>!0}),s=(async()=>{try{let e=await o.promise;if(e===void 0)throw Error(`${this.queryHash} data is undefined`);return this.setData(e),this.#r.config.onSuccess?.(e,this),this.#r.config.onSettled?.(e,this.state.error,this),e}catch(e){if(e instanceof et){if(e.silent){if(this.#a!==o&&this.#o)return this.#o;throw e}if(e.revert){if(this.state.data===void 0)throw e;return this.state.data}}throw this.#u({type:`error`,error:e}),this.#r.config.onError?.(e,this),this.#r.config.onSettled?.(this.state.data,e,this),e}finally{this.#a===o&&(this.#a=void 0,this.#o=void 0),this.#l()}})();return this.#o=s,o.start(),s}#l(){this.#r.get(this.queryHash)===this&&this.scheduleGc()}#u(e){let t=t=>{switch(e.type){case`failed`:return{...t,fetchFailureCount:e.failureCount,fetchFailureReason:e.error};case`pause`:return{...t,fetchStatus:`paused`};case`continue`:return{...t,fetchStatus:`fetching`};case`fetch`:return{...t,...rt(t.data,this.options),fetchMeta:e.meta??null};case`success`:{let n={...t,...it(e.data,e.dataUpdatedAt),dataUpdateCount:t.dataUpdateCount+1,...!e.manual&&{fetchStatus:`idle`,fetchFailureCount:0,fetchFailureReason:null}};return this.#n=e.manual?n:void 0,n}case`error`:{let n=e.error;return{...t,error:n,errorUpdateCount:t.errorUpdateCount+1,errorUpdatedAt:Date.now(),fetchFailureCount:t.fetchFailureCount+1,fetchFailureReason:n,fetchStatus:`idle`,status:`error`,isInvalidated:!0}}case`invalidate`:return{...t,isInvalidated:!0};case`setState`:return{...t,...e.state}}};this.state=t(this.state),Se.batch(()=>{this.observers.slice().forEach(e=>{e.onQueryUpdate()}),this.#r.notify({query:this,type:`updated`,action:e})})}};function rt(e,t){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:Ee(t.networkMode)?`fetching`:`paused`,...e===void 0&&{error:null,status:`pending`}}}function it(e,t){return{data:e,dataUpdatedAt:t??Date.now(),error:null,isInvalidated:!1,status:`success`}}function at(e){let t=typeof e.initialData==`function`?e.initialData():e.initialData,n=t!==void 0,r=n?typeof e.initialDataUpdatedAt==`function`?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:t,dataUpdateCount:0,dataUpdatedAt:n?r??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,fetchMeta:null,isInvalidated:!1,status:n?`success`:`pending`,fetchStatus:`idle`}}var ot=class extends C{#e;#t=void 0;#n=void 0;#r=void 0;#i;#a;#o;#s;#c;#l;#u;#d;#f;#p=new Set;constructor(e,t){super(),this.options=t,this.#e=e,this.#a=null,this.bindMethods(),this.setOptions(t)}bindMethods(){this.refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#t.addObserver(this),st(this.#t,this.options)?this.#m():this.updateResult(),this.#y())}onUnsubscribe(){this.hasListeners()||this.destroy()}shouldFetchOnReconnect(){return ct(this.#t,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){return ct(this.#t,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#b(),this.#x(),this.#t.removeObserver(this)}setOptions(e){let t=this.options,n=this.#t;if(this.options=this.#e.defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!=`boolean`&&typeof this.options.enabled!=`function`&&typeof k(this.options.enabled,this.#t)!=`boolean`)throw Error(`Expected enabled to be a boolean or a callback that returns a boolean`);this.#S(),this.#t.setOptions(this.options),t._defaulted&&!ce(this.options,t)&&this.#e.getQueryCache().notify({type:`observerOptionsUpdated`,query:this.#t,observer:this});let r=this.hasListeners();r&&lt(this.#t,n,this.options,t)&&this.#m(),this.updateResult(),r&&(this.#t!==n||k(this.options.enabled,this.#t)!==k(t.enabled,this.#t)||k(this.options.staleTime,this.#t)!==k(t.staleTime,this.#t))&&this.#g();let i=this.#_();r&&(this.#t!==n||k(this.options.enabled,this.#t)!==k(t.enabled,this.#t)||i!==this.#f)&&this.#v(i)}getOptimisticResult(e){let t=this.#e.getQueryCache().build(this.#e,e),n=this.createResult(t,e);return ce(this.getCurrentResult(),n)||(this.#r=n,this.#i=e),n}getCurrentResult(){return this.#r}trackResult(e,t){return new Proxy(e,{get:(e,n)=>(this.trackProp(n),t?.(n),Reflect.get(e,n))})}trackProp(e){this.#p.add(e)}getCurrentQuery(){return this.#t}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let t=this.#e.defaultQueryOptions(e),n=this.#e.getQueryCache().build(this.#e,t),r=()=>{},i,a=new Promise(e=>{i=e,r=this.#e.getQueryCache().subscribe(i=>{i.type===`updated`&&i.query.queryHash===n.queryHash&&n.state.data!==void 0&&(r(),e(this.createResult(n,t)))})});return Promise.race([n.fetch(t).then(()=>{let e=this.createResult(n,t);return i?.(e),e}).finally(()=>{r()}),a])}fetch(e){return this.#m({...e,cancelRefetch:e.cancelRefetch??!0}).then(()=>(this.updateResult(),this.#r))}#m(e){this.#S();let t=this.#t.fetch(this.options,e);return e?.throwOnError||(t=t.catch(O)),t}#h(e){return!ve()&&k(this.options.enabled,this.#t)!==!1&&ee(e)}#g(){this.#b();let e=k(this.options.staleTime,this.#t);if(this.#r.isStale||!this.#h(e))return;let t=te(this.#r.dataUpdatedAt,e)+1;this.#u=E.setTimeout(()=>{this.#r.isStale||this.updateResult()},t)}#_(){return k(this.options.refetchInterval,this.#t)??!1}#v(e){this.#x(),this.#f=e,this.#f!==0&&this.#h(this.#f)&&(this.#d=E.setInterval(()=>{(this.options.refetchIntervalInBackground||w.isFocused())&&this.#m()},this.#f))}#y(){this.#g(),this.#v(this.#_())}#b(){this.#u!==void 0&&(E.clearTimeout(this.#u),this.#u=void 0)}#x(){this.#d!==void 0&&(E.clearInterval(this.#d),this.#d=void 0)}createResult(e,t){let n=this.#t,r=this.options,i=this.#r,a=this.#i,o=e===n?this.#n:e.state,{state:s}=e,c={...s},l=!1,u;if(t._optimisticResults){let i=this.hasListeners(),a=!i&&st(e,t),o=i&&lt(e,n,t,r);(a||o)&&(c={...c,...rt(s.data,e.options)}),t._optimisticResults===`isRestoring`&&(c.fetchStatus=`idle`)}let{error:d,errorUpdatedAt:f,status:p}=c;u=c.data;let m=!1;if(t.placeholderData!==void 0&&u===void 0&&p===`pending`){let e,n=i?.isPlaceholderData&&t.placeholderData===a?.placeholderData;n?(e=i.data,m=!0):e=typeof t.placeholderData==`function`?t.placeholderData(this.#l?.state.data,this.#l):t.placeholderData,(n||e!==void 0)&&(p=`success`,u=fe(t.select&&!m?this.#s:i?.data,e,t),l=!0)}if(t.select&&u!==void 0&&!m){if(u===this.#s&&t.select===this.#o)u=this.#c;else try{this.#o=t.select,this.#s=u,u=t.select(u),u=fe(i?.data,u,t),this.#c=u,this.#a=null}catch(e){this.#a=e}}else u===void 0&&(this.#s=void 0,this.#a=null);this.#a&&(d=this.#a,u=this.#c,f=i?.error===d?i.errorUpdatedAt:Date.now(),p=`error`,l=!1);let h=c.fetchStatus===`fetching`,g=p===`pending`,_=p===`error`,v=g&&h,y=u!==void 0;return{status:p,fetchStatus:c.fetchStatus,isPending:g,isSuccess:p===`success`,isError:_,isInitialLoading:v,isLoading:v,data:u,dataUpdatedAt:c.dataUpdatedAt,error:d,errorUpdatedAt:f,failureCount:c.fetchFailureCount,failureReason:c.fetchFailureReason,errorUpdateCount:c.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:c.dataUpdateCount>o.dataUpdateCount||c.errorUpdateCount>o.errorUpdateCount,isFetching:h,isRefetching:h&&!g,isLoadingError:_&&!y,isPaused:c.fetchStatus===`paused`,isPlaceholderData:l,isRefetchError:_&&y,isStale:ut(e,t),refetch:this.refetch,isEnabled:k(t.enabled,e)!==!1}}updateResult(){let e=this.#r,t=this.createResult(this.#t,this.options);if(this.#i=this.options,this.#t.state.data!==void 0&&(this.#l=this.#t),ce(t,e))return;this.#r=t;let n=(()=>{if(!e)return!0;let{notifyOnChangeProps:t}=this.options,n=typeof t==`function`?t():t;if(n===`all`||!n&&!this.#p.size||this.options.throwOnError&&this.#r.error!==e.error)return!0;for(let t of n??this.#p)if(this.#r[t]!==e[t])return!0;return!1})();Se.batch(()=>{n&&this.listeners.forEach(e=>{e(this.#r)}),this.#e.getQueryCache().notify({query:this.#t,type:`observerResultsUpdated`})})}#S(){let e=this.#e.getQueryCache().build(this.#e,this.options);if(e===this.#t)return;let t=this.#t;this.#t=e,this.#n=e.state,this.hasListeners()&&(t?.removeObserver(this),e.addObserver(this))}onQueryUpdate(){this.updateResult(),this.hasListeners()&&this.#y()}};function st(e,t){return k(t.enabled,e)!==!1&&e.state.data===void 0&&(e.state.status!==`error`||k(t.retryOnMount,e)!==!1)||e.state.data!==void 0&&ct(e,t,t.refetchOnMount)}function ct(e,t,n){if(k(t.enabled,e)!==!1&&k(t.staleTime,e)!==`static`){let r=k(n,e);return r===`always`||r!==!1&&ut(e,t)}return!1}function lt(e,t,n,r){return(e!==t||k(r.enabled,e)===!1)&&(!n.suspense||e.state.status!==`error`)&&ut(e,n)}function ut(e,t){return k(t.enabled,e)!==!1&&e.isStaleByTime(k(t.staleTime,e))}var dt=class extends ot{constructor(e,t){super(e,t)}bindMethods(){super.bindMethods(),this.fetchNextPage=this.fetchNextPage.bind(this),this.fetchPreviousPage=this.fetchPreviousPage.bind(this)}setOptions(e){e._type=`infinite`,super.setOptions(e)}getOptimisticResult(e){return e._type=`infinite`,super.getOptimisticResult(e)}fetchNextPage(e){return this.fetch({...e,meta:{fetchMore:{direction:`forward`}}})}fetchPreviousPage(e){return this.fetch({...e,meta:{fetchMore:{direction:`backward`}}})}createResult(e,t){let{state:n}=e,r=super.createResult(e,t),{isFetching:i,isRefetching:a,isError:o,isRefetchError:s}=r,c=n.fetchMeta?.fetchMore?.direction,l=o&&c===`forward`,u=i&&c===`forward`,d=o&&c===`backward`,f=i&&c===`backward`;return{...r,fetchNextPage:this.fetchNextPage,fetchPreviousPage:this.fetchPreviousPage,hasNextPage:function(e,t){return t?ye(e,t)!=null:!1}(t,n.data),hasPreviousPage:function(e,t){return!t||!e.getPreviousPageParam?!1:be(e,t)!=null}(t,n.data),isFetchNextPageError:l,isFetchingNextPage:u,isFetchPreviousPageError:d,isFetchingPreviousPage:f,isRefetchError:s&&!l&&!d,isRefetching:a&&!u&&!f}}},ft=class extends Ce{#e;#t;#n;#r;constructor(e){super(),this.#e=e.client,this.mutationId=e.mutationId,this.#n=e.mutationCache,this.#t=[],this.state=e.state||pt(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){this.#t.includes(e)||(this.#t.push(e),this.clearGcTimeout(),this.#n.notify({type:`observerAdded`,mutation:this,observer:e}))}removeObserver(e){this.#t=this.#t.filter(t=>t!==e),this.#n.has(this)&&this.scheduleGc(),this.#n.notify({type:`observerRemoved`,mutation:this,observer:e})}optionalRemove(){this.#t.length||(this.state.status===`pending`?this.scheduleGc():this.#n.remove(this))}continue(){return this.#r?.continue()??(this.state.status===`pending`?this.execute(this.state.variables):Promise.resolve())}async execute(e){let t=()=>{this.#i({type:`continue`})},n={client:this.#e,meta:this.options.meta,mutationKey:this.options.mutationKey},r=this.#r=tt({fn:()=>this.options.mutationFn?this.options.mutationFn(e,n):Promise.reject(Error(`No mutationFn found`)),onFail:(e,t)=>{this.#i({type:`failed`,failureCount:e,error:t})},onPause:()=>{this.#i({type:`pause`})},onContinue:t,retry:this.options.retry??0,retryDelay:this.options.retryDelay,networkMode:this.options.networkMode,canRun:()=>this.#n.canRun(this)}),i=this.state.status===`pending`,a=!r.canStart();try{if(i)t();else{this.#i({type:`pending`,variables:e,isPaused:a}),this.#n.config.onMutate&&await this.#n.config.onMutate(e,this,n);let t=await this.options.onMutate?.(e,n);t!==this.state.context&&this.#i({type:`pending`,context:t,variables:e,isPaused:a})}this.state.isPaused&&r.canStart()&&t();let o=await r.start();return await this.#n.config.onSuccess?.(o,e,this.state.context,this,n),await this.options.onSuccess?.(o,e,this.state.context,n),await this.#n.config.onSettled?.(o,null,this.state.variables,this.state.context,this,n),await this.options.onSettled?.(o,null,e,this.state.context,n),this.#i({type:`success`,data:o}),o}catch(t){try{await this.#n.config.onError?.(t,e,this.state.context,this,n)}catch(e){Promise.reject(e)}try{await this.options.onError?.(t,e,this.state.context,n)}catch(e){Promise.reject(e)}try{await this.#n.config.onSettled?.(void 0,t,this.state.variables,this.state.context,this,n)}catch(e){Promise.reject(e)}try{await this.options.onSettled?.(void 0,t,e,this.state.context,n)}catch(e){Promise.reject(e)}throw this.#i({type:`error`,error:t}),t}finally{this.#r===r&&(this.#r=void 0),this.#n.runNext(this)}}#i(e){let t=t=>{switch(e.type){case`failed`:return{...t,failureCount:e.failureCount,failureReason:e.error};case`pause`:return{...t,isPaused:!0};case`continue`:return{...t,isPaused:!1};case`pending`:return{...t,context:e.context,data:void 0,failureCount:0,failureReason:null,error:null,isPaused:e.isPaused,status:`pending`,variables:e.variables,submittedAt:Date.now()};case`success`:return{...t,data:e.data,failureCount:0,failureReason:null,error:null,status:`success`,isPaused:!1};case`error`:return{...t,data:void 0,error:e.error,failureCount:t.failureCount+1,failureReason:e.error,isPaused:!1,status:`error`}}};this.state=t(this.state),Se.batch(()=>{this.#t.forEach(t=>{t.onMutationUpdate(e)}),this.#n.notify({mutation:this,type:`updated`,action:e})})}};function pt(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,status:`idle`,variables:void 0,submittedAt:0}}var mt=class extends C{#e;#t;#n;constructor(e={}){super(),this.config=e,this.#e=new Set,this.#t=new Map,this.#n=0}build(e,t,n){let r=new ft({client:e,mutationCache:this,mutationId:++this.#n,options:e.defaultMutationOptions(t),state:n});return this.add(r),r}add(e){this.#e.add(e);let t=ht(e);if(typeof t==`string`){let n=this.#t.get(t);n?n.push(e):this.#t.set(t,[e])}this.notify({type:`added`,mutation:e})}remove(e){if(this.#e.delete(e)){e.destroy();let t=ht(e);if(typeof t==`string`){let n=this.#t.get(t);if(n){if(n.length>1){let t=n.indexOf(e);t!==-1&&n.splice(t,1)}else n[0]===e&&this.#t.delete(t)}}}this.notify({type:`removed`,mutation:e})}has(e){return this.#e.has(e)}canRun(e){let t=ht(e);if(typeof t==`string`){let n=this.#t.get(t)?.find(e=>e.state.status===`pending`);return!n||n===e}return!0}runNext(e){let t=ht(e);return typeof t==`string`?(this.#t.get(t)?.find(t=>t!==e&&t.state.isPaused))?.continue()??Promise.resolve():Promise.resolve()}clear(){Se.batch(()=>{let e=this.getAll();this.#e.clear(),this.#t.clear(),e.forEach(e=>e.destroy()),e.forEach(e=>{this.notify({type:`removed`,mutation:e})})})}getAll(){return Array.from(this.#e)}find(e){let t={exact:!0,...e};return this.getAll().find(e=>re(t,e))}findAll(e={}){return this.getAll().filter(t=>re(e,t))}notify(e){Se.batch(()=>{this.listeners.forEach(t=>{t(e)})})}resumePausedMutations(){let e=this.getAll().filter(e=>e.state.isPaused);return Se.batch(()=>Promise.all(e.map(e=>e.continue().catch(O))))}};function ht(e){return e.options.scope?.id}var gt=class extends C{#e;#t=void 0;#n;#r;constructor(e,t){super(),this.#e=e,this.setOptions(t),this.bindMethods(),this.#i()}bindMethods(){this.mutate=this.mutate.bind(this),this.reset=this.reset.bind(this)}setOptions(e){let t=this.options;this.options=this.#e.defaultMutationOptions(e),t&&!ce(this.options,t)&&this.#e.getMutationCache().notify({type:`observerOptionsUpdated`,mutation:this.#n,observer:this}),t?.mutationKey&&this.options.mutationKey&&A(t.mutationKey)!==A(this.options.mutationKey)?this.reset():this.#n?.state.status===`pending`&&this.#n.setOptions(this.options)}onSubscribe(){this.listeners.size===1&&this.#n&&(this.#n.addObserver(this),this.#i())}onUnsubscribe(){this.hasListeners()||this.#n?.removeObserver(this)}onMutationUpdate(e){this.#i(),this.#a(e)}getCurrentResult(){return this.#t}reset(){this.#n?.removeObserver(this),this.#n=void 0,this.#i(),this.#a()}mutate(e,t){return this.#r=t,this.#n?.removeObserver(this),this.#n=this.#e.getMutationCache().build(this.#e,this.options),this.#n.addObserver(this),this.#n.execute(e)}#i(){let e=this.#n?.state??pt();this.#t={...e,isPending:e.status===`pending`,isSuccess:e.status===`success`,isError:e.status===`error`,isIdle:e.status===`idle`,mutate:this.mutate,reset:this.reset}}#a(e){Se.batch(()=>{let t=this.#r;if(t&&this.hasListeners()){let n=this.#t.variables,r=this.#t.context,i={client:this.#e,meta:this.options.meta,mutationKey:this.options.mutationKey};if(e?.type===`success`){try{t.onSuccess?.(e.data,n,r,i)}catch(e){Promise.reject(e)}try{t.onSettled?.(e.data,null,n,r,i)}catch(e){Promise.reject(e)}}else if(e?.type===`error`){try{t.onError?.(e.error,n,r,i)}catch(e){Promise.reject(e)}try{t.onSettled?.(void 0,e.error,n,r,i)}catch(e){Promise.reject(e)}}}this.listeners.forEach(e=>{e(this.#t)})})}},_t=class extends C{#e;constructor(e={}){super(),this.config=e,this.#e=new Map}build(e,t,n){let r=t.queryKey,i=t.queryHash??ie(r,t),a=this.get(i);return a||(a=new nt({client:e,queryKey:r,queryHash:i,options:e.defaultQueryOptions(t),state:n,defaultOptions:e.getQueryDefaults(r)}),this.add(a)),a}add(e){this.#e.has(e.queryHash)||(this.#e.set(e.queryHash,e),this.notify({type:`added`,query:e}))}remove(e){this.#e.get(e.queryHash)===e&&(e.destroy(),this.#e.delete(e.queryHash),this.notify({type:`removed`,query:e}))}clear(){Se.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#e.get(e)}getAll(){return[...this.#e.values()]}find(e){let t={exact:!0,...e};return this.getAll().find(e=>ne(t,e))}findAll(e={}){let t=this.getAll();return Object.keys(e).length>0?t.filter(t=>ne(e,t)):t}notify(e){Se.batch(()=>{this.listeners.forEach(t=>{t(e)})})}onFocus(){Se.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){Se.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}},vt=class{#e;#t;#n;#r;#i;#a;#o;#s;constructor(e={}){this.#e=e.queryCache||new _t,this.#t=e.mutationCache||new mt,this.#n=e.defaultOptions||{},this.#r=new Map,this.#i=new Map,this.#a=0}mount(){this.#a++,this.#a===1&&(this.#o=w.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onFocus())}),this.#s=we.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onOnline())}))}unmount(){this.#a--,this.#a===0&&(this.#o?.(),this.#o=void 0,this.#s?.(),this.#s=void 0)}isFetching(e){return this.#e.findAll({...e,fetchStatus:`fetching`}).length}isMutating(e){return this.#t.findAll({...e,status:`pending`}).length}getQueryData(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state.data}ensureQueryData(e){let t=this.defaultQueryOptions(e),n=this.#e.build(this,t),r=n.state.data;return r===void 0?this.fetchQuery(e):(e.revalidateIfStale&&n.isStaleByTime(k(t.staleTime,n))&&this.prefetchQuery(t),Promise.resolve(r))}getQueriesData(e){return this.#e.findAll(e).map(({queryKey:e,state:t})=>[e,t.data])}setQueryData(e,t,n){let r=this.defaultQueryOptions({queryKey:e}),i=function(e,t){return typeof e==`function`?e(t):e}(t,this.#e.get(r.queryHash)?.state.data);if(i!==void 0)return this.#e.build(this,r).setData(i,{...n,manual:!0})}setQueriesData(e,t,n){return Se.batch(()=>this.#e.findAll(e).map(({queryKey:e})=>[e,this.setQueryData(e,t,n)]))}getQueryState(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state}removeQueries(e){let t=this.#e;Se.batch(()=>{t.findAll(e).forEach(e=>{t.remove(e)})})}resetQueries(e,t){let n=this.#e;return Se.batch(()=>{let r=n.findAll(e),i=new Set(r);return r.forEach(e=>{e.reset()}),this.refetchQueries({type:`active`,predicate:e=>i.has(e)},t)})}cancelQueries(e,t={}){let n={revert:!0,...t},r=Se.batch(()=>this.#e.findAll(e).map(e=>e.cancel(n)));return Promise.all(r).then(O).catch(O)}invalidateQueries(e,t={}){return Se.batch(()=>(this.#e.findAll(e).forEach(e=>{e.invalidate()}),e?.refetchType===`none`?Promise.resolve():this.refetchQueries({...e,type:e?.refetchType??e?.type??`active`},t)))}refetchQueries(e,t={}){let n={...t,cancelRefetch:t.cancelRefetch??!0},r=Se.batch(()=>this.#e.findAll(e).filter(e=>!e.isDisabled()&&!e.isStatic()).map(e=>{let t=e.fetch(void 0,n),r=e.state.fetchStatus===`paused`;return(!n.throwOnError||r)&&(t=t.catch(O)),r?Promise.resolve():t}));return Promise.all(r).then(O)}async query(e){let t=this.defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let n=this.#e.build(this,t),r=n.isStaleByTime(k(t.staleTime,n))?await n.fetch(t):n.state.data,i=t.select;return i?i(r):r}fetchQuery(e){let t=this.defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let n=this.#e.build(this,t);return n.isStaleByTime(k(t.staleTime,n))?n.fetch(t):Promise.resolve(n.state.data)}prefetchQuery(e){return this.fetchQuery(e).then(O).catch(O)}infiniteQuery(e){return e._type=`infinite`,this.query(e)}fetchInfiniteQuery(e){return e._type=`infinite`,this.fetchQuery(e)}prefetchInfiniteQuery(e){return this.fetchInfiniteQuery(e).then(O).catch(O)}ensureInfiniteQueryData(e){return e._type=`infinite`,this.ensureQueryData(e)}resumePausedMutations(){return we.isOnline()?this.#t.resumePausedMutations():Promise.resolve()}getQueryCache(){return this.#e}getMutationCache(){return this.#t}getDefaultOptions(){return this.#n}setDefaultOptions(e){this.#n=e}setQueryDefaults(e,t){this.#r.set(A(e),{queryKey:e,defaultOptions:t})}getQueryDefaults(e){let t=[...this.#r.values()],n={};return t.forEach(t=>{ae(e,t.queryKey)&&Object.assign(n,t.defaultOptions)}),n}setMutationDefaults(e,t){this.#i.set(A(e),{mutationKey:e,defaultOptions:t})}getMutationDefaults(e){let t=[...this.#i.values()],n={};return t.forEach(t=>{ae(e,t.mutationKey)&&Object.assign(n,t.defaultOptions)}),n}defaultQueryOptions(e){if(e._defaulted)return e;let t={...this.#n.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};return t.queryHash||=ie(t.queryKey,t),t.refetchOnReconnect===void 0&&(t.refetchOnReconnect=t.networkMode!==`always`),t.throwOnError===void 0&&(t.throwOnError=!!t.suspense),!t.networkMode&&t.persister&&(t.networkMode=`offlineFirst`),t.queryFn===me&&(t.enabled=!1),t}defaultMutationOptions(e){return e?._defaulted?e:{...this.#n.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){this.#e.clear(),this.#t.clear()}},yt=(e,t,n)=>{let r=n?.state.status===`error`&&typeof e.throwOnError==`function`?ge(e.throwOnError,[n.state.error,n]):e.throwOnError;(e.suspense||r)&&(t.isReset()||(e.retryOnMount=!1))},bt=e=>{f.useEffect(()=>{e.clearReset()},[e])},xt=({result:e,errorResetBoundary:t,throwOnError:n,query:r,suspense:i})=>e.isError&&!t.isReset()&&!e.isFetching&&r&&(i&&e.data===void 0||ge(n,[e.error,r])),St=e=>{if(e.suspense){let t=e=>e===`static`?e:Math.max(e??1e3,1e3),n=e.staleTime;e.staleTime=typeof n==`function`?(...e)=>t(n(...e)):t(n),typeof e.gcTime==`number`&&(e.gcTime=Math.max(e.gcTime,1e3))}},Ct=(e,t)=>e?.suspense&&t.isPending,wt=(e,t,n)=>t.fetchOptimistic(e).catch(()=>{n.clearReset()});function Tt(e,t,n){let r=h(),i=S(),a=y(n),o=a.defaultQueryOptions(e),s=a.getQueryCache().get(o.queryHash),c=e.subscribed!==!1;o._optimisticResults=r?`isRestoring`:c?`optimistic`:void 0,St(o),yt(o,i,s),bt(i);let[l]=f.useState(()=>new t(a,o)),u=l.getOptimisticResult(o);f.useEffect(()=>{l.setOptions(o)},[o,l]);let d=!r&&c;if(f.useSyncExternalStore(f.useCallback(e=>{let t=d?l.subscribe(Se.batchCalls(e)):O;return l.updateResult(),t},[l,d]),()=>l.getCurrentResult(),()=>l.getCurrentResult()),Ct(o,u))throw wt(o,l,i);if(xt({result:u,errorResetBoundary:i,throwOnError:o.throwOnError,query:s,suspense:o.suspense}))throw u.error;return o.notifyOnChangeProps?u:l.trackResult(u)}function Et(e,t){return Tt(e,ot,t)}function en(e,t){let n=y(t),[r]=f.useState(()=>new gt(n,e));f.useEffect(()=>{r.setOptions(e)},[r,e]);let i=f.useSyncExternalStore(f.useCallback(e=>r.subscribe(Se.batchCalls(e)),[r]),()=>r.getCurrentResult(),()=>r.getCurrentResult()),a=f.useCallback((...e)=>{r.mutate(e[0],e[1]).catch(O)},[r]);if(i.error&&ge(r.options.throwOnError,[i.error]))throw i.error;return{...i,mutate:a,mutateAsync:i.mutate}}function tn(e,t){return Tt(e,dt,t)}var nn=e((e=>{function t(e,t){var n=e.length;for(e.push(t);0<n;){var r=n-1>>>1,a=e[r];if(0<i(a,t))e[r]=t,e[n]=a,n=r;else break}}function n(e){return e.length===0?null:e[0]}function r(e){if(e.length===0)return null;var t=e[0],n=e.pop();if(n!==t){e[0]=n;for(var r=0,a=e.length,o=a>>>1;r<o;){var s=2*(r+1)-1,c=e[s],l=s+1,u=e[l];if(0>i(c,n))l<a&&0>i(u,c)?(e[r]=u,e[l]=n,r=l):(e[r]=c,e[s]=n,r=s);else if(l<a&&0>i(u,n))e[r]=u,e[l]=n,r=l;else break}}return t}function i(e,t){var n=e.sortIndex-t.sortIndex;return n===0?e.id-t.id:n}if(typeof performance==`object`&&typeof performance.now==`function`){var a=performance;e.unstable_now=function(){return a.now()}}else{var o=Date,s=o.now();e.unstable_now=function(){return o.now()-s}}var c=[],l=[],u=1,d=null,f=3,p=!1,m=!1,h=!1,g=typeof setTimeout==`function`?setTimeout:null,_=typeof clearTimeout==`function`?clearTimeout:null,v=typeof setImmediate<`u`?setImmediate:null;typeof navigator<`u`&&navigator.scheduling!==void 0&&navigator.scheduling.isInputPending!==void 0&&navigator.scheduling.isInputPending.bind(navigator.scheduling);function y(e){for(var i=n(l);i!==null;){if(i.callback===null)r(l);else if(i.startTime<=e)r(l),i.sortIndex=i.expirationTime,t(c,i);else break;i=n(l)}}function b(e){if(h=!1,y(e),!m){if(n(c)!==null)m=!0,ne(x);else{var t=n(l);t!==null&&re(b,t.startTime-e)}}}function x(t,i){m=!1,h&&(h=!1,_(w),w=-1),p=!0;var a=f;try{for(y(i),d=n(c);d!==null&&(!(d.expirationTime>i)||t&&!D());){var o=d.callback;if(typeof o==`function`){d.callback=null,f=d.priorityLevel;var s=o(d.expirationTime<=i);i=e.unstable_now(),typeof s==`function`?d.callback=s:d===n(c)&&r(c),y(i)}else r(c);d=n(c)}if(d!==null)var u=!0;else{var g=n(l);g!==null&&re(b,g.startTime-i),u=!1}return u}finally{d=null,f=a,p=!1}}var S=!1,C=null,w=-1,T=5,E=-1;function D(){return!(e.unstable_now()-E<T)}function O(){if(C!==null){var t=e.unstable_now();E=t;var n=!0;try{n=C(!0,t)}finally{n?ee():(S=!1,C=null)}}else S=!1}var ee;if(typeof v==`function`)ee=function(){v(O)};else if(typeof MessageChannel<`u`){var te=new MessageChannel,k=te.port2;te.port1.onmessage=O,ee=function(){k.postMessage(null)}}else ee=function(){g(O,0)};function ne(e){C=e,S||(S=!0,ee())}function re(t,n){w=g(function(){t(e.unstable_now())},n)}e.unstable_IdlePriority=5,e.unstable_ImmediatePriority=1,e.unstable_LowPriority=4,e.unstable_NormalPriority=3,e.unstable_Profiling=null,e.unstable_UserBlockingPriority=2,e.unstable_cancelCallback=function(e){e.callback=null},e.unstable_continueExecution=function(){m||p||(m=!0,ne(x))},e.unstable_forceFrameRate=function(e){0>e||125<e?console.error(`forceFrameRate takes a positive int between 0 and 125, forcing frame rates higher than 125 fps is not supported`):T=0<e?Math.floor(1e3/e):5},e.unstable_getCurrentPriorityLevel=function(){return f},e.unstable_getFirstCallbackNode=function(){return n(c)},e.unstable_next=function(e){switch(f){case 1:case 2:case 3:var t=3;break;default:t=f}var n=f;f=t;try{return e()}finally{f=n}},e.unstable_pauseExecution=function(){},e.unstable_requestPaint=function(){},e.unstable_runWithPriority=function(e,t){switch(e){case 1:case 2:case 3:case 4:case 5:break;default:e=3}var n=f;f=e;try{return t()}finally{f=n}},e.unstable_scheduleCallback=function(r,i,a){var o=e.unstable_now();switch(typeof a==`object`&&a?(a=a.delay,a=typeof a==`number`&&0<a?o+a:o):a=o,r){case 1:var s=-1;break;case 2:s=250;break;case 5:s=0x3fffffff;break;case 4:s=1e4;break;default:s=5e3}return s=a+s,r={id:u++,callback:i,priorityLevel:r,startTime:a,expirationTime:s,sortIndex:-1},a>o?(r.sortIndex=a,t(l,r),n(c)===null&&r===n(l)&&(h?(_(w),w=-1):h=!0,re(b,a-o))):(r.sortIndex=s,t(c,r),m||p||(m=!0,ne(x))),r},e.unstable_shouldYield=D,e.unstable_wrapCallback=function(e){var t=f;return function(){var n=f;f=t;try{return e.apply(this,arguments)}finally{f=n}}}})),rn=e(((e,t)=>{t.exports=nn()})),an=e((e=>{var t=d(),n=rn();function r(e){for(var t=`https://reactjs.org/docs/error-decoder.html?invariant=`+e,n=1;n<arguments.length;n++)t+=`&args[]=`+encodeURIComponent(arguments[n]);return`Minified React error #`+e+`; visit `+t+` for the full message or use the non-minified dev environment for full errors and additional helpful warnings.`}var i=new Set,a={};function o(e,t){s(e,t),s(e+`Capture`,t)}function s(e,t){for(a[e]=t,e=0;e<t.length;e++)i.add(t[e])}var c=typeof window<`u`&&window.document!==void 0&&window.document.createElement!==void 0,l=Object.prototype.hasOwnProperty,u=/^[:A-Z_a-z\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD][:A-Z_a-z\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\-.0-9\u00B7\u0300-\u036F\u203F-\u2040]*$/,f={},p={};function m(e,t,n,r,i,a,o){this.acceptsBooleans=t===2||t===3||t===4,this.attributeName=r,this.attributeNamespace=i,this.mustUseProperty=n,this.propertyName=e,this.type=t,this.sanitizeURL=a,this.removeEmptyString=o}var h={};`children dangerouslySetInnerHTML defaultValue defaultChecked innerHTML suppressContentEditableWarning suppressHydrationWarning style`.split(` `).forEach(function(e){h[e]=new m(e,0,!1,e,null,!1,!1)}),[[`acceptCharset`,`accept-charset`],[`className`,`class`],[`htmlFor`,`for`],[`httpEquiv`,`http-equiv`]].forEach(function(e){var t=e[0];h[t]=new m(t,1,!1,e[1],null,!1,!1)}),[`contentEditable`,`draggable`,`spellCheck`,`value`].forEach(function(e){h[e]=new m(e,2,!1,e.toLowerCase(),null,!1,!1)}),[`autoReverse`,`externalResourcesRequired`,`focusable`,`preserveAlpha`].forEach(function(e){h[e]=new m(e,2,!1,e,null,!1,!1)}),`allowFullScreen async autoFocus autoPlay controls default defer disabled disablePictureInPicture disableRemotePlayback formNoValidate hidden loop noModule noValidate open playsInline readOnly required reversed scoped seamless itemScope`.split(` `).forEach(function(e){h[e]=new m(e,3,!1,e.toLowerCase(),null,!1,!1)}),[`checked`,`multiple`,`muted`,`selected`].forEach(function(e){h[e]=new m(e,3,!0,e,null,!1,!1)}),[`capture`,`download`].forEach(function(e){h[e]=new m(e,4,!1,e,null,!1,!1)}),[`cols`,`rows`,`size`,`span`].forEach(function(e){h[e]=new m(e,6,!1,e,null,!1,!1)}),[`rowSpan`,`start`].forEach(function(e){h[e]=new m(e,5,!1,e.toLowerCase(),null,!1,!1)});var g=/[\-:]([a-z])/g;function _(e){return e[1].toUpperCase()}`accent-height alignment-baseline arabic-form baseline-shift cap-height clip-path clip-rule color-interpolation color-interpolation-filters color-profile color-rendering dominant-baseline enable-background fill-opacity fill-rule flood-color flood-opacity font-family font-size font-size-adjust font-stretch font-style font-variant font-weight glyph-name glyph-orientation-horizontal glyph-orientation-vertical horiz-adv-x horiz-origin-x image-rendering letter-spacing lighting-color marker-end marker-mid marker-start overline-position overline-thickness paint-order panose-1 pointer-events rendering-intent shape-rendering stop-color stop-opacity strikethrough-position strikethrough-thickness stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit stroke-opacity stroke-width text-anchor text-decoration text-rendering underline-position underline-thickness unicode-bidi unicode-range units-per-em v-alphabetic v-hanging v-ideographic v-mathematical vector-effect vert-adv-y vert-origin-x vert-origin-y word-spacing writing-mode xmlns:xlink x-height`.split(` `).forEach(function(e){var t=e.replace(g,_);h[t]=new m(t,1,!1,e,null,!1,!1)}),`xlink:actuate xlink:arcrole xlink:role xlink:show xlink:title xlink:type`.split(` `).forEach(function(e){var t=e.replace(g,_);h[t]=new m(t,1,!1,e,`http://www.w3.org/1999/xlink`,!1,!1)}),[`xml:base`,`xml:lang`,`xml:space`].forEach(function(e){var t=e.replace(g,_);h[t]=new m(t,1,!1,e,`http://www.w3.org/XML/1998/namespace`,!1,!1)}),[`tabIndex`,`crossOrigin`].forEach(function(e){h[e]=new m(e,1,!1,e.toLowerCase(),null,!1,!1)}),h.xlinkHref=new m(`xlinkHref`,1,!1,`xlink:href`,`http://www.w3.org/1999/xlink`,!0,!1),[`src`,`href`,`action`,`formAction`].forEach(function(e){h[e]=new m(e,1,!1,e.toLowerCase(),null,!0,!0)});function v(e,t,n,r){var i,a=h.hasOwnProperty(t)?h[t]:null;(a===null?r||!(2<t.length)||t[0]!==`o`&&t[0]!==`O`||t[1]!==`n`&&t[1]!==`N`:a.type!==0)&&(function(e,t,n,r){if(t==null||function(e,t,n,r){if(n!==null&&n.type===0)return!1;switch(typeof t){case`function`:case`symbol`:return!0;case`boolean`:return r?!1:n===null?(e=e.toLowerCase().slice(0,5))!==`data-`&&e!==`aria-`:!n.acceptsBooleans;default:return!1}}(e,t,n,r))return!0;if(r)return!1;if(n!==null)switch(n.type){case 3:return!t;case 4:return!1===t;case 5:return isNaN(t);case 6:return isNaN(t)||1>t}return!1}(t,n,a,r)&&(n=null),r||a===null?(i=t,(l.call(p,i)||!l.call(f,i)&&(u.test(i)?p[i]=!0:(f[i]=!0,0)))&&(n===null?e.removeAttribute(t):e.setAttribute(t,``+n))):a.mustUseProperty?e[a.propertyName]=n===null?a.type!==3&&``:n:(t=a.attributeName,r=a.attributeNamespace,n===null?e.removeAttribute(t):(a=a.type,n=a===3||a===4&&!0===n?``:``+n,r?e.setAttributeNS(r,t,n):e.setAttribute(t,n))))}var y=t.__SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED,b=Symbol.for(`react.element`),x=Symbol.for(`react.portal`),S=Symbol.for(`react.fragment`),C=Symbol.for(`react.strict_mode`),w=Symbol.for(`react.profiler`),T=Symbol.for(`react.provider`),E=Symbol.for(`react.context`),D=Symbol.for(`react.forward_ref`),O=Symbol.for(`react.suspense`),ee=Symbol.for(`react.suspense_list`),te=Symbol.for(`react.memo`),k=Symbol.for(`react.lazy`),ne=Symbol.for(`react.offscreen`),re=Symbol.iterator;function ie(e){return typeof e!=`object`||!e?null:typeof(e=re&&e[re]||e[`@@iterator`])==`function`?e:null}var A=Object.assign,ae;function oe(e){if(ae===void 0)try{throw Error()}catch(e){var t=e.stack.trim().match(/\n( *(at )?)/);ae=t&&t[1]||``}return`
`+ae+e}var se=!1;function ce(e,t){if(!e||se)return``;se=!0;var n=Error.prepareStackTrace;Error.prepareStackTrace=void 0;try{if(t){if(t=function(){throw Error()},Object.defineProperty(t.prototype,"props",{set:function(){throw Error()}}),typeof Reflect==`object`&&Reflect.construct){try{Reflect.construct(t,[])}catch(e){var r=e}Reflect.construct(e,[],t)}else{try{t.call()}catch(e){r=e}e.call(t.prototype)}}else{try{throw Error()}catch(e){r=e}e()}}catch(t){if(t&&r&&typeof t.stack==`string`){for(var i=t.stack.split(`
`),a=r.stack.split(`
`),o=i.length-1,s=a.length-1;1<=o&&0<=s&&i[o]!==a[s];)s--;for(;1<=o&&0<=s;o--,s--)if(i[o]!==a[s]){if(o!==1||s!==1)do if(o--,s--,0>s||i[o]!==a[s]){var c=`
`+i[o].replace(` at new `,` at `);return e.displayName&&c.includes(`<anonymous>`)&&(c=c.replace(`<anonymous>`,e.displayName)),c}while(1<=o&&0<=s);break}}}finally{se=!1,Error.prepareStackTrace=n}return(e=e?e.displayName||e.name:``)?oe(e):``}function le(e){switch(e.tag){case 5:return oe(e.type);case 16:return oe(`Lazy`);case 13:return oe(`Suspense`);case 19:return oe(`SuspenseList`);case 0:case 2:case 15:return e=ce(e.type,!1);case 11:return e=ce(e.type.render,!1);case 1:return e=ce(e.type,!0);default:return``}}function ue(e){if(e==null)return null;if(typeof e==`function`)return e.displayName||e.name||null;if(typeof e==`string`)return e;switch(e){case S:return`Fragment`;case x:return`Portal`;case w:return`Profiler`;case C:return`StrictMode`;case O:return`Suspense`;case ee:return`SuspenseList`}if(typeof e==`object`)switch(e.$$typeof){case E:return(e.displayName||`Context`)+`.Consumer`;case T:return(e._context.displayName||`Context`)+`.Provider`;case D:var t=e.render;return e=e.displayName,e||=(e=t.displayName||t.name||``)===``?`ForwardRef`:`ForwardRef(`+e+`)`;case te:return(t=e.displayName||null)===null?ue(e.type)||`Memo`:t;case k:t=e._payload,e=e._init;try{return ue(e(t))}catch{}}return null}function de(e){var t=e.type;switch(e.tag){case 24:return`Cache`;case 9:return(t.displayName||`Context`)+`.Consumer`;case 10:return(t._context.displayName||`Context`)+`.Provider`;case 18:return`DehydratedFragment`;case 11:return e=t.render,e=e.displayName||e.name||``,t.displayName||(e===``?`ForwardRef`:`ForwardRef(`+e+`)`);case 7:return`Fragment`;case 5:return t;case 4:return`Portal`;case 3:return`Root`;case 6:return`Text`;case 16:return ue(t);case 8:return t===C?`StrictMode`:`Mode`;case 22:return`Offscreen`;case 12:return`Profiler`;case 21:return`Scope`;case 13:return`Suspense`;case 19:return`SuspenseList`;case 25:return`TracingMarker`;case 1:case 0:case 17:case 2:case 14:case 15:if(typeof t==`function`)return t.displayName||t.name||null;if(typeof t==`string`)return t}return null}function fe(e){switch(typeof e){case`boolean`:case`number`:case`string`:case`undefined`:case`object`:return e;default:return``}}function pe(e){var t=e.type;return(e=e.nodeName)&&e.toLowerCase()===`input`&&(t===`checkbox`||t===`radio`)}function me(e){e._valueTracker||=function(e){var t=pe(e)?`checked`:`value`,n=Object.getOwnPropertyDescriptor(e.constructor.prototype,t),r=``+e[t];if(!e.hasOwnProperty(t)&&n!==void 0&&typeof n.get==`function`&&typeof n.set==`function`){var i=n.get,a=n.set;return Object.defineProperty(e,t,{configurable:!0,get:function(){return i.call(this)},set:function(e){r=``+e,a.call(this,e)}}),Object.defineProperty(e,t,{enumerable:n.enumerable}),{getValue:function(){return r},setValue:function(e){r=``+e},stopTracking:function(){e._valueTracker=null,delete e[t]}}}}(e)}function he(e){if(!e)return!1;var t=e._valueTracker;if(!t)return!0;var n=t.getValue(),r=``;return e&&(r=pe(e)?e.checked?`true`:`false`:e.value),(e=r)!==n&&(t.setValue(e),!0)}function ge(e){if((e||=typeof document<`u`?document:void 0)===void 0)return null;try{return e.activeElement||e.body}catch{return e.body}}function _e(e,t){return A({},t,{defaultChecked:void 0,defaultValue:void 0,value:void 0,checked:t.checked??e._wrapperState.initialChecked})}function ve(e,t){var n=t.defaultValue==null?``:t.defaultValue,r=t.checked==null?t.defaultChecked:t.checked;n=fe(t.value==null?n:t.value),e._wrapperState={initialChecked:r,initialValue:n,controlled:t.type===`checkbox`||t.type===`radio`?t.checked!=null:t.value!=null}}function ye(e,t){(t=t.checked)!=null&&v(e,`checked`,t,!1)}function be(e,t){ye(e,t);var n=fe(t.value),r=t.type;if(n!=null)r===`number`?(n===0&&e.value===``||e.value!=n)&&(e.value=``+n):e.value!==``+n&&(e.value=``+n);else if(r===`submit`||r===`reset`){e.removeAttribute(`value`);return}t.hasOwnProperty(`value`)?Se(e,t.type,n):t.hasOwnProperty(`defaultValue`)&&Se(e,t.type,fe(t.defaultValue)),t.checked==null&&t.defaultChecked!=null&&(e.defaultChecked=!!t.defaultChecked)}function xe(e,t,n){if(t.hasOwnProperty(`value`)||t.hasOwnProperty(`defaultValue`)){var r=t.type;if(!(r!==`submit`&&r!==`reset`||t.value!==void 0&&t.value!==null))return;t=``+e._wrapperState.initialValue,n||t===e.value||(e.value=t),e.defaultValue=t}(n=e.name)!==``&&(e.name=``),e.defaultChecked=!!e._wrapperState.initialChecked,n!==``&&(e.name=n)}function Se(e,t,n){(t!==`number`||ge(e.ownerDocument)!==e)&&(n==null?e.defaultValue=``+e._wrapperState.initialValue:e.defaultValue!==``+n&&(e.defaultValue=``+n))}var Ce=Array.isArray;function we(e,t,n,r){if(e=e.options,t){t={};for(var i=0;i<n.length;i++)t[`$`+n[i]]=!0;for(n=0;n<e.length;n++)i=t.hasOwnProperty(`$`+e[n].value),e[n].selected!==i&&(e[n].selected=i),i&&r&&(e[n].defaultSelected=!0)}else{for(n=``+fe(n),t=null,i=0;i<e.length;i++){if(e[i].value===n){e[i].selected=!0,r&&(e[i].defaultSelected=!0);return}t!==null||e[i].disabled||(t=e[i])}t!==null&&(t.selected=!0)}}function Te(e,t){if(t.dangerouslySetInnerHTML!=null)throw Error(r(91));return A({},t,{value:void 0,defaultValue:void 0,children:``+e._wrapperState.initialValue})}function Ee(e,t){var n=t.value;if(n==null){if(n=t.children,t=t.defaultValue,n!=null){if(t!=null)throw Error(r(92));if(Ce(n)){if(1<n.length)throw Error(r(93));n=n[0]}t=n}n=t??=``}e._wrapperState={initialValue:fe(n)}}function et(e,t){var n=fe(t.value),r=fe(t.defaultValue);n!=null&&((n=``+n)!==e.value&&(e.value=n),t.defaultValue==null&&e.defaultValue!==n&&(e.defaultValue=n)),r!=null&&(e.defaultValue=``+r)}function tt(e){var t=e.textContent;t===e._wrapperState.initialValue&&t!==``&&t!==null&&(e.value=t)}function nt(e){switch(e){case`svg`:return`http://www.w3.org/2000/svg`;case`math`:return`http://www.w3.org/1998/Math/MathML`;default:return`http://www.w3.org/1999/xhtml`}}function rt(e,t){return e==null||e===`http://www.w3.org/1999/xhtml`?nt(t):e===`http://www.w3.org/2000/svg`&&t===`foreignObject`?`http://www.w3.org/1999/xhtml`:e}var it,at=function(e){return typeof MSApp<`u`&&MSApp.execUnsafeLocalFunction?function(t,n,r,i){MSApp.execUnsafeLocalFunction(function(){return e(t,n,r,i)})}:e}(function(e,t){if(e.namespaceURI!==`http://www.w3.org/2000/svg`||`innerHTML`in e)e.innerHTML=t;else{for(it||=document.createElement(`div`),it.innerHTML=`<svg>`+t.valueOf().toString()+`</svg>`,t=it.firstChild;e.firstChild;)e.removeChild(e.firstChild);for(;t.firstChild;)e.appendChild(t.firstChild)}});function ot(e,t){if(t){var n=e.firstChild;if(n&&n===e.lastChild&&n.nodeType===3){n.nodeValue=t;return}}e.textContent=t}var st={animationIterationCount:!0,aspectRatio:!0,borderImageOutset:!0,borderImageSlice:!0,borderImageWidth:!0,boxFlex:!0,boxFlexGroup:!0,boxOrdinalGroup:!0,columnCount:!0,columns:!0,flex:!0,flexGrow:!0,flexPositive:!0,flexShrink:!0,flexNegative:!0,flexOrder:!0,gridArea:!0,gridRow:!0,gridRowEnd:!0,gridRowSpan:!0,gridRowStart:!0,gridColumn:!0,gridColumnEnd:!0,gridColumnSpan:!0,gridColumnStart:!0,fontWeight:!0,lineClamp:!0,lineHeight:!0,opacity:!0,order:!0,orphans:!0,tabSize:!0,widows:!0,zIndex:!0,zoom:!0,fillOpacity:!0,floodOpacity:!0,stopOpacity:!0,strokeDasharray:!0,strokeDashoffset:!0,strokeMiterlimit:!0,strokeOpacity:!0,strokeWidth:!0},ct=[`Webkit`,`ms`,`Moz`,`O`];Object.keys(st).forEach(function(e){ct.forEach(function(t){t=t+e.charAt(0).toUpperCase()+e.substring(1),st[t]=st[e]})});function lt(e,t,n){return t==null||typeof t==`boolean`||t===``?``:n||typeof t!=`number`||t===0||st.hasOwnProperty(e)&&st[e]?(``+t).trim():t+`px`}function ut(e,t){for(var n in e=e.style,t)if(t.hasOwnProperty(n)){var r=n.indexOf(`--`)===0,i=lt(n,t[n],r);n===`float`&&(n=`cssFloat`),r?e.setProperty(n,i):e[n]=i}}var dt=A({menuitem:!0},{area:!0,base:!0,br:!0,col:!0,embed:!0,hr:!0,img:!0,input:!0,keygen:!0,link:!0,meta:!0,param:!0,source:!0,track:!0,wbr:!0});function ft(e,t){if(t){if(dt[e]&&(t.children!=null||t.dangerouslySetInnerHTML!=null))throw Error(r(137,e));if(t.dangerouslySetInnerHTML!=null){if(t.children!=null)throw Error(r(60));if(typeof t.dangerouslySetInnerHTML!=`object`||!(`__html`in t.dangerouslySetInnerHTML))throw Error(r(61))}if(t.style!=null&&typeof t.style!=`object`)throw Error(r(62))}}function pt(e,t){if(e.indexOf(`-`)===-1)return typeof t.is==`string`;switch(e){case`annotation-xml`:case`color-profile`:case`font-face`:case`font-face-src`:case`font-face-uri`:case`font-face-format`:case`font-face-name`:case`missing-glyph`:return!1;default:return!0}}var mt=null;function ht(e){return(e=e.target||e.srcElement||window).correspondingUseElement&&(e=e.correspondingUseElement),e.nodeType===3?e.parentNode:e}var gt=null,_t=null,vt=null;function yt(e){if(e=cl(e)){if(typeof gt!=`function`)throw Error(r(280));var t=e.stateNode;t&&(t=ul(t),gt(e.stateNode,e.type,t))}}function bt(e){_t?vt?vt.push(e):vt=[e]:_t=e}function xt(){if(_t){var e=_t,t=vt;if(vt=_t=null,yt(e),t)for(e=0;e<t.length;e++)yt(t[e])}}function St(e,t){return e(t)}function Ct(){}var wt=!1;function Tt(e,t,n){if(wt)return e(t,n);wt=!0;try{return St(e,t,n)}finally{wt=!1,(_t!==null||vt!==null)&&(Ct(),xt())}}function Et(e,t){var n=e.stateNode;if(n===null)return null;var i=ul(n);if(i===null)return null;switch(n=i[t],t){case`onClick`:case`onClickCapture`:case`onDoubleClick`:case`onDoubleClickCapture`:case`onMouseDown`:case`onMouseDownCapture`:case`onMouseMove`:case`onMouseMoveCapture`:case`onMouseUp`:case`onMouseUpCapture`:case`onMouseEnter`:(i=!i.disabled)||(e=e.type,i=e!==`button`&&e!==`input`&&e!==`select`&&e!==`textarea`),e=!i;break;default:e=!1}if(e)return null;if(n&&typeof n!=`function`)throw Error(r(231,t,typeof n));return n}var en=!1;if(c)try{var tn={};Object.defineProperty(tn,"passive",{get:function(){en=!0}}),window.addEventListener(`test`,tn,tn),window.removeEventListener(`test`,tn,tn)}catch{en=!1}function nn(e,t,n,r,i,a,o,s,c){var l=Array.prototype.slice.call(arguments,3);try{t.apply(n,l)}catch(e){this.onError(e)}}var an=!1,on=null,sn=!1,cn=null,ln={onError:function(e){an=!0,on=e}};function un(e,t,n,r,i,a,o,s,c){an=!1,on=null,nn.apply(ln,arguments)}function dn(e){var t=e,n=e;if(e.alternate)for(;t.return;)t=t.return;else{e=t;do(t=e).flags&4098&&(n=t.return),e=t.return;while(e)}return t.tag===3?n:null}function fn(e){if(e.tag===13){var t=e.memoizedState;if(t===null&&(e=e.alternate)!==null&&(t=e.memoizedState),t!==null)return t.dehydrated}return null}function pn(e){if(dn(e)!==e)throw Error(r(188))}function mn(e){return(e=function(e){var t=e.alternate;if(!t){if((t=dn(e))===null)throw Error(r(188));return t===e?e:null}for(var n=e,i=t;;){var a=n.return;if(a===null)break;var o=a.alternate;if(o===null){if((i=a.return)!==null){n=i;continue}break}if(a.child===o.child){for(o=a.child;o;){if(o===n)return pn(a),e;if(o===i)return pn(a),t;o=o.sibling}throw Error(r(188))}if(n.return!==i.return)n=a,i=o;else{for(var s=!1,c=a.child;c;){if(c===n){s=!0,n=a,i=o;break}if(c===i){s=!0,i=a,n=o;break}c=c.sibling}if(!s){for(c=o.child;c;){if(c===n){s=!0,n=o,i=a;break}if(c===i){s=!0,i=o,n=a;break}c=c.sibling}if(!s)throw Error(r(189))}}if(n.alternate!==i)throw Error(r(190))}if(n.tag!==3)throw Error(r(188));return n.stateNode.current===n?e:t}(e))===null?null:hn(e)}function hn(e){if(e.tag===5||e.tag===6)return e;for(e=e.child;e!==null;){var t=hn(e);if(t!==null)return t;e=e.sibling}return null}var gn=n.unstable_scheduleCallback,_n=n.unstable_cancelCallback,vn=n.unstable_shouldYield,yn=n.unstable_requestPaint,bn=n.unstable_now,xn=n.unstable_getCurrentPriorityLevel,Sn=n.unstable_ImmediatePriority,Cn=n.unstable_UserBlockingPriority,wn=n.unstable_NormalPriority,Tn=n.unstable_LowPriority,En=n.unstable_IdlePriority,er=null,tr=null,nr=Math.clz32?Math.clz32:function(e){return(e>>>=0)==0?32:31-(rr(e)/ir|0)|0},rr=Math.log,ir=Math.LN2,ar=64,or=4194304;function sr(e){switch(e&-e){case 1:return 1;case 2:return 2;case 4:return 4;case 8:return 8;case 16:return 16;case 32:return 32;case 64:case 128:case 256:case 512:case 1024:case 2048:case 4096:case 8192:case 16384:case 32768:case 65536:case 131072:case 262144:case 524288:case 1048576:case 2097152:return e&4194240;case 4194304:case 8388608:case 16777216:case 33554432:case 67108864:return e&0x7c00000;case 0x8000000:return 0x8000000;case 268435456:return 268435456;case 536870912:return 536870912;case 0x40000000:return 0x40000000;default:return e}}function cr(e,t){var n=e.pendingLanes;if(n===0)return 0;var r=0,i=e.suspendedLanes,a=e.pingedLanes,o=n&0xfffffff;if(o!==0){var s=o&~i;s===0?(a&=o)!==0&&(r=sr(a)):r=sr(s)}else(o=n&~i)===0?a!==0&&(r=sr(a)):r=sr(o);if(r===0)return 0;if(t!==0&&t!==r&&(t&i)===0&&(i=r&-r,a=t&-t,i>=a||i===16&&a&4194240))return t;if(r&4&&(r|=n&16),(t=e.entangledLanes)!==0)for(e=e.entanglements,t&=r;0<t;)n=31-nr(t),i=1<<n,r|=e[n],t&=~i;return r}function lr(e,t){switch(e){case 1:case 2:case 4:return t+250;case 8:case 16:case 32:case 64:case 128:case 256:case 512:case 1024:case 2048:case 4096:case 8192:case 16384:case 32768:case 65536:case 131072:case 262144:case 524288:case 1048576:case 2097152:return t+5e3;default:return-1}}function ur(e){return(e=e.pendingLanes&-0x40000001)==0?e&0x40000000?0x40000000:0:e}function dr(){var e=ar;return!((ar<<=1)&4194240)&&(ar=64),e}function fr(e){for(var t=[],n=0;31>n;n++)t.push(e);return t}function pr(e,t,n){e.pendingLanes|=t,t!==536870912&&(e.suspendedLanes=0,e.pingedLanes=0),e=e.eventTimes,t=31-nr(t),e[t]=n}function mr(e,t){var n=e.entangledLanes|=t;for(e=e.entanglements;n;){var r=31-nr(n),i=1<<r;i&t|e[r]&t&&(e[r]|=t),n&=~i}}var hr=0;function gr(e){return e&=-e,1<e?4<e?e&0xfffffff?16:536870912:4:1}var _r,vr,yr,br,xr,Sr=!1,Cr=[],wr=null,Tr=null,Er=null,ei=new Map,ti=new Map,ni=[],ri=`mousedown mouseup touchcancel touchend touchstart auxclick dblclick pointercancel pointerdown pointerup dragend dragstart drop compositionend compositionstart keydown keypress keyup input textInput copy cut paste click change contextmenu reset submit`.split(` `);function ii(e,t){switch(e){case`focusin`:case`focusout`:wr=null;break;case`dragenter`:case`dragleave`:Tr=null;break;case`mouseover`:case`mouseout`:Er=null;break;case`pointerover`:case`pointerout`:ei.delete(t.pointerId);break;case`gotpointercapture`:case`lostpointercapture`:ti.delete(t.pointerId)}}function ai(e,t,n,r,i,a){return e===null||e.nativeEvent!==a?(e={blockedOn:t,domEventName:n,eventSystemFlags:r,nativeEvent:a,targetContainers:[i]},t!==null&&(t=cl(t))!==null&&vr(t)):(e.eventSystemFlags|=r,t=e.targetContainers,i!==null&&t.indexOf(i)===-1&&t.push(i)),e}function oi(e){var t=sl(e.target);if(t!==null){var n=dn(t);if(n!==null){if((t=n.tag)===13){if((t=fn(n))!==null){e.blockedOn=t,xr(e.priority,function(){yr(n)});return}}else if(t===3&&n.stateNode.current.memoizedState.isDehydrated){e.blockedOn=n.tag===3?n.stateNode.containerInfo:null;return}}}e.blockedOn=null}function si(e){if(e.blockedOn!==null)return!1;for(var t=e.targetContainers;0<t.length;){var n=vi(e.domEventName,e.eventSystemFlags,t[0],e.nativeEvent);if(n===null){n=e.nativeEvent;var r=new n.constructor(n.type,n);mt=r,n.target.dispatchEvent(r),mt=null}else return(t=cl(n))!==null&&vr(t),e.blockedOn=n,!1;t.shift()}return!0}function ci(e,t,n){si(e)&&n.delete(t)}function li(){Sr=!1,wr!==null&&si(wr)&&(wr=null),Tr!==null&&si(Tr)&&(Tr=null),Er!==null&&si(Er)&&(Er=null),ei.forEach(ci),ti.forEach(ci)}function ui(e,t){e.blockedOn===t&&(e.blockedOn=null,Sr||(Sr=!0,n.unstable_scheduleCallback(n.unstable_NormalPriority,li)))}function di(e){function t(t){return ui(t,e)}if(0<Cr.length){ui(Cr[0],e);for(var n=1;n<Cr.length;n++){var r=Cr[n];r.blockedOn===e&&(r.blockedOn=null)}}for(wr!==null&&ui(wr,e),Tr!==null&&ui(Tr,e),Er!==null&&ui(Er,e),ei.forEach(t),ti.forEach(t),n=0;n<ni.length;n++)(r=ni[n]).blockedOn===e&&(r.blockedOn=null);for(;0<ni.length&&(n=ni[0]).blockedOn===null;)oi(n),n.blockedOn===null&&ni.shift()}var fi=y.ReactCurrentBatchConfig,pi=!0;function mi(e,t,n,r){var i=hr,a=fi.transition;fi.transition=null;try{hr=1,gi(e,t,n,r)}finally{hr=i,fi.transition=a}}function hi(e,t,n,r){var i=hr,a=fi.transition;fi.transition=null;try{hr=4,gi(e,t,n,r)}finally{hr=i,fi.transition=a}}function gi(e,t,n,r){if(pi){var i=vi(e,t,n,r);if(i===null)sc(e,t,r,_i,n),ii(e,r);else if(function(e,t,n,r,i){switch(t){case`focusin`:return wr=ai(wr,e,t,n,r,i),!0;case`dragenter`:return Tr=ai(Tr,e,t,n,r,i),!0;case`mouseover`:return Er=ai(Er,e,t,n,r,i),!0;case`pointerover`:var a=i.pointerId;return ei.set(a,ai(ei.get(a)||null,e,t,n,r,i)),!0;case`gotpointercapture`:return a=i.pointerId,ti.set(a,ai(ti.get(a)||null,e,t,n,r,i)),!0}return!1}(i,e,t,n,r))r.stopPropagation();else if(ii(e,r),t&4&&-1<ri.indexOf(e)){for(;i!==null;){var a=cl(i);if(a!==null&&_r(a),(a=vi(e,t,n,r))===null&&sc(e,t,r,_i,n),a===i)break;i=a}i!==null&&r.stopPropagation()}else sc(e,t,r,null,n)}}var _i=null;function vi(e,t,n,r){if(_i=null,e=ht(r),(e=sl(e))!==null){if((t=dn(e))===null)e=null;else if((n=t.tag)===13){if((e=fn(t))!==null)return e;e=null}else if(n===3){if(t.stateNode.current.memoizedState.isDehydrated)return t.tag===3?t.stateNode.containerInfo:null;e=null}else t!==e&&(e=null)}return _i=e,null}function yi(e){switch(e){case`cancel`:case`click`:case`close`:case`contextmenu`:case`copy`:case`cut`:case`auxclick`:case`dblclick`:case`dragend`:case`dragstart`:case`drop`:case`focusin`:case`focusout`:case`input`:case`invalid`:case`keydown`:case`keypress`:case`keyup`:case`mousedown`:case`mouseup`:case`paste`:case`pause`:case`play`:case`pointercancel`:case`pointerdown`:case`pointerup`:case`ratechange`:case`reset`:case`resize`:case`seeked`:case`submit`:case`touchcancel`:case`touchend`:case`touchstart`:case`volumechange`:case`change`:case`selectionchange`:case`textInput`:case`compositionstart`:case`compositionend`:case`compositionupdate`:case`beforeblur`:case`afterblur`:case`beforeinput`:case`blur`:case`fullscreenchange`:case`focus`:case`hashchange`:case`popstate`:case`select`:case`selectstart`:return 1;case`drag`:case`dragenter`:case`dragexit`:case`dragleave`:case`dragover`:case`mousemove`:case`mouseout`:case`mouseover`:case`pointermove`:case`pointerout`:case`pointerover`:case`scroll`:case`toggle`:case`touchmove`:case`wheel`:case`mouseenter`:case`mouseleave`:case`pointerenter`:case`pointerleave`:return 4;case`message`:switch(xn()){case Sn:return 1;case Cn:return 4;case wn:case Tn:return 16;case En:return 536870912;default:return 16}default:return 16}}var bi=null,xi=null,Si=null;function Ci(){if(Si)return Si;var e,t=xi,n=t.length,r,i=`value`in bi?bi.value:bi.textContent,a=i.length;for(e=0;e<n&&t[e]===i[e];e++);var o=n-e;for(r=1;r<=o&&t[n-r]===i[a-r];r++);return Si=i.slice(e,1<r?1-r:void 0)}function wi(e){var t=e.keyCode;return`charCode`in e?(e=e.charCode)===0&&t===13&&(e=13):e=t,e===10&&(e=13),32<=e||e===13?e:0}function Ti(){return!0}function Ei(){return!1}function ea(e){function t(t,n,r,i,a){for(var o in this._reactName=t,this._targetInst=r,this.type=n,this.nativeEvent=i,this.target=a,this.currentTarget=null,e)e.hasOwnProperty(o)&&(t=e[o],this[o]=t?t(i):i[o]);return this.isDefaultPrevented=(i.defaultPrevented==null?!1===i.returnValue:i.defaultPrevented)?Ti:Ei,this.isPropagationStopped=Ei,this}return A(t.prototype,{preventDefault:function(){this.defaultPrevented=!0;var e=this.nativeEvent;e&&(e.preventDefault?e.preventDefault():typeof e.returnValue!=`unknown`&&(e.returnValue=!1),this.isDefaultPrevented=Ti)},stopPropagation:function(){var e=this.nativeEvent;e&&(e.stopPropagation?e.stopPropagation():typeof e.cancelBubble!=`unknown`&&(e.cancelBubble=!0),this.isPropagationStopped=Ti)},persist:function(){},isPersistent:Ti}),t}var ta={eventPhase:0,bubbles:0,cancelable:0,timeStamp:function(e){return e.timeStamp||Date.now()},defaultPrevented:0,isTrusted:0},na=ea(ta),ra=A({},ta,{view:0,detail:0}),ia=ea(ra),aa,oa,sa,ca=A({},ra,{screenX:0,screenY:0,clientX:0,clientY:0,pageX:0,pageY:0,ctrlKey:0,shiftKey:0,altKey:0,metaKey:0,getModifierState:ya,button:0,buttons:0,relatedTarget:function(e){return e.relatedTarget===void 0?e.fromElement===e.srcElement?e.toElement:e.fromElement:e.relatedTarget},movementX:function(e){return`movementX`in e?e.movementX:(e!==sa&&(sa&&e.type===`mousemove`?(aa=e.screenX-sa.screenX,oa=e.screenY-sa.screenY):oa=aa=0,sa=e),aa)},movementY:function(e){return`movementY`in e?e.movementY:oa}}),la=ea(ca),ua=ea(A({},ca,{dataTransfer:0})),da=ea(A({},ra,{relatedTarget:0})),fa=ea(A({},ta,{animationName:0,elapsedTime:0,pseudoElement:0})),pa=ea(A({},ta,{clipboardData:function(e){return`clipboardData`in e?e.clipboardData:window.clipboardData}})),ma=ea(A({},ta,{data:0})),ha={Esc:`Escape`,Spacebar:` `,Left:`ArrowLeft`,Up:`ArrowUp`,Right:`ArrowRight`,Down:`ArrowDown`,Del:`Delete`,Win:`OS`,Menu:`ContextMenu`,Apps:`ContextMenu`,Scroll:`ScrollLock`,MozPrintableKey:`Unidentified`},ga={8:`Backspace`,9:`Tab`,12:`Clear`,13:`Enter`,16:`Shift`,17:`Control`,18:`Alt`,19:`Pause`,20:`CapsLock`,27:`Escape`,32:` `,33:`PageUp`,34:`PageDown`,35:`End`,36:`Home`,37:`ArrowLeft`,38:`ArrowUp`,39:`ArrowRight`,40:`ArrowDown`,45:`Insert`,46:`Delete`,112:`F1`,113:`F2`,114:`F3`,115:`F4`,116:`F5`,117:`F6`,118:`F7`,119:`F8`,120:`F9`,121:`F10`,122:`F11`,123:`F12`,144:`NumLock`,145:`ScrollLock`,224:`Meta`},_a={Alt:`altKey`,Control:`ctrlKey`,Meta:`metaKey`,Shift:`shiftKey`};function va(e){var t=this.nativeEvent;return t.getModifierState?t.getModifierState(e):(e=_a[e])?!!t[e]:!1}function ya(){return va}var ba=ea(A({},ra,{key:function(e){if(e.key){var t=ha[e.key]||e.key;if(t!==`Unidentified`)return t}return e.type===`keypress`?(e=wi(e))===13?`Enter`:String.fromCharCode(e):e.type===`keydown`||e.type===`keyup`?ga[e.keyCode]||`Unidentified`:``},code:0,location:0,ctrlKey:0,shiftKey:0,altKey:0,metaKey:0,repeat:0,locale:0,getModifierState:ya,charCode:function(e){return e.type===`keypress`?wi(e):0},keyCode:function(e){return e.type===`keydown`||e.type===`keyup`?e.keyCode:0},which:function(e){return e.type===`keypress`?wi(e):e.type===`keydown`||e.type===`keyup`?e.keyCode:0}})),xa=ea(A({},ca,{pointerId:0,width:0,height:0,pressure:0,tangentialPressure:0,tiltX:0,tiltY:0,twist:0,pointerType:0,isPrimary:0})),Sa=ea(A({},ra,{touches:0,targetTouches:0,changedTouches:0,altKey:0,metaKey:0,ctrlKey:0,shiftKey:0,getModifierState:ya})),Ca=ea(A({},ta,{propertyName:0,elapsedTime:0,pseudoElement:0})),wa=ea(A({},ca,{deltaX:function(e){return`deltaX`in e?e.deltaX:`wheelDeltaX`in e?-e.wheelDeltaX:0},deltaY:function(e){return`deltaY`in e?e.deltaY:`wheelDeltaY`in e?-e.wheelDeltaY:`wheelDelta`in e?-e.wheelDelta:0},deltaZ:0,deltaMode:0})),Ta=[9,13,27,32],Ea=c&&`CompositionEvent`in window,eo=null;c&&`documentMode`in document&&(eo=document.documentMode);var to=c&&`TextEvent`in window&&!eo,no=c&&(!Ea||eo&&8<eo&&11>=eo),ro=` `,io=!1;function ao(e,t){switch(e){case`keyup`:return Ta.indexOf(t.keyCode)!==-1;case`keydown`:return t.keyCode!==229;case`keypress`:case`mousedown`:case`focusout`:return!0;default:return!1}}function oo(e){return typeof(e=e.detail)==`object`&&`data`in e?e.data:null}var so=!1,co={color:!0,date:!0,datetime:!0,"datetime-local":!0,email:!0,month:!0,number:!0,password:!0,range:!0,search:!0,tel:!0,text:!0,time:!0,url:!0,week:!0};function lo(e){var t=e&&e.nodeName&&e.nodeName.toLowerCase();return t===`input`?!!co[e.type]:t===`textarea`}function uo(e,t,n,r){bt(r),t=lc(t,`onChange`),0<t.length&&(n=new na(`onChange`,`change`,null,n,r),e.push({event:n,listeners:t}))}var fo=null,po=null;function mo(e){tc(e,0)}function ho(e){if(he(ll(e)))return e}function go(e,t){if(e===`change`)return t}var j=!1;if(c){var _o;if(c){var vo=`oninput`in document;if(!vo){var yo=document.createElement(`div`);yo.setAttribute(`oninput`,`return;`),vo=typeof yo.oninput==`function`}_o=vo}else _o=!1;j=_o&&(!document.documentMode||9<document.documentMode)}function bo(){fo&&(fo.detachEvent(`onpropertychange`,xo),po=fo=null)}function xo(e){if(e.propertyName===`value`&&ho(po)){var t=[];uo(t,po,e,ht(e)),Tt(mo,t)}}function So(e,t,n){e===`focusin`?(bo(),fo=t,po=n,fo.attachEvent(`onpropertychange`,xo)):e===`focusout`&&bo()}function Co(e){if(e===`selectionchange`||e===`keyup`||e===`keydown`)return ho(po)}function wo(e,t){if(e===`click`)return ho(t)}function To(e,t){if(e===`input`||e===`change`)return ho(t)}var Eo=typeof Object.is==`function`?Object.is:function(e,t){return e===t&&(e!==0||1/e==1/t)||e!==e&&t!==t};function es(e,t){if(Eo(e,t))return!0;if(typeof e!=`object`||!e||typeof t!=`object`||!t)return!1;var n=Object.keys(e),r=Object.keys(t);if(n.length!==r.length)return!1;for(r=0;r<n.length;r++){var i=n[r];if(!l.call(t,i)||!Eo(e[i],t[i]))return!1}return!0}function ts(e){for(;e&&e.firstChild;)e=e.firstChild;return e}function ns(e,t){var n=ts(e);e=0;for(var r;n;){if(n.nodeType===3){if(r=e+n.textContent.length,e<=t&&r>=t)return{node:n,offset:t-e};e=r}e:{for(;n;){if(n.nextSibling){n=n.nextSibling;break e}n=n.parentNode}n=void 0}n=ts(n)}}function rs(e,t){return e&&t?e===t?!0:e&&e.nodeType===3?!1:t&&t.nodeType===3?rs(e,t.parentNode):`contains`in e?e.contains(t):e.compareDocumentPosition?!!(e.compareDocumentPosition(t)&16):!1:!1}function is(){for(var e=window,t=ge();t instanceof e.HTMLIFrameElement;){try{var n=typeof t.contentWindow.location.href==`string`}catch{n=!1}if(n)e=t.contentWindow;else break;t=ge(e.document)}return t}function as(e){var t=e&&e.nodeName&&e.nodeName.toLowerCase();return t&&(t===`input`&&(e.type===`text`||e.type===`search`||e.type===`tel`||e.type===`url`||e.type===`password`)||t===`textarea`||e.contentEditable===`true`)}var os=c&&`documentMode`in document&&11>=document.documentMode,ss=null,M=null,cs=null,ls=!1;function us(e,t,n){var r=n.window===n?n.document:n.nodeType===9?n:n.ownerDocument;ls||ss==null||ss!==ge(r)||(r=ss,`selectionStart`in r&&as(r)?r={start:r.selectionStart,end:r.selectionEnd}:(r=(r.ownerDocument&&r.ownerDocument.defaultView||window).getSelection(),r={anchorNode:r.anchorNode,anchorOffset:r.anchorOffset,focusNode:r.focusNode,focusOffset:r.focusOffset}),cs&&es(cs,r)||(cs=r,r=lc(M,`onSelect`),0<r.length&&(t=new na(`onSelect`,`select`,null,t,n),e.push({event:t,listeners:r}),t.target=ss)))}function ds(e,t){var n={};return n[e.toLowerCase()]=t.toLowerCase(),n[`Webkit`+e]=`webkit`+t,n[`Moz`+e]=`moz`+t,n}var fs={animationend:ds(`Animation`,`AnimationEnd`),animationiteration:ds(`Animation`,`AnimationIteration`),animationstart:ds(`Animation`,`AnimationStart`),transitionend:ds(`Transition`,`TransitionEnd`)},ps={},ms={};c&&(ms=document.createElement(`div`).style,`AnimationEvent`in window||(delete fs.animationend.animation,delete fs.animationiteration.animation,delete fs.animationstart.animation),`TransitionEvent`in window||delete fs.transitionend.transition);function hs(e){if(ps[e])return ps[e];if(!fs[e])return e;var t=fs[e],n;for(n in t)if(t.hasOwnProperty(n)&&n in ms)return ps[e]=t[n];return e}var gs=hs(`animationend`),_s=hs(`animationiteration`),vs=hs(`animationstart`),ys=hs(`transitionend`),bs=new Map,xs=`abort auxClick cancel canPlay canPlayThrough click close contextMenu copy cut drag dragEnd dragEnter dragExit dragLeave dragOver dragStart drop durationChange emptied encrypted ended error gotPointerCapture input invalid keyDown keyPress keyUp load loadedData loadedMetadata loadStart lostPointerCapture mouseDown mouseMove mouseOut mouseOver mouseUp paste pause play playing pointerCancel pointerDown pointerMove pointerOut pointerOver pointerUp progress rateChange reset resize seeked seeking stalled submit suspend timeUpdate touchCancel touchEnd touchStart volumeChange scroll toggle touchMove waiting wheel`.split(` `);function Ss(e,t){bs.set(e,t),o(t,[e])}for(var Cs=0;Cs<xs.length;Cs++){var ws=xs[Cs];Ss(ws.toLowerCase(),`on`+(ws[0].toUpperCase()+ws.slice(1)))}Ss(gs,`onAnimationEnd`),Ss(_s,`onAnimationIteration`),Ss(vs,`onAnimationStart`),Ss(`dblclick`,`onDoubleClick`),Ss(`focusin`,`onFocus`),Ss(`focusout`,`onBlur`),Ss(ys,`onTransitionEnd`),s(`onMouseEnter`,[`mouseout`,`mouseover`]),s(`onMouseLeave`,[`mouseout`,`mouseover`]),s(`onPointerEnter`,[`pointerout`,`pointerover`]),s(`onPointerLeave`,[`pointerout`,`pointerover`]),o(`onChange`,`change click focusin focusout input keydown keyup selectionchange`.split(` `)),o(`onSelect`,`focusout contextmenu dragend focusin keydown keyup mousedown mouseup selectionchange`.split(` `)),o(`onBeforeInput`,[`compositionend`,`keypress`,`textInput`,`paste`]),o(`onCompositionEnd`,`compositionend focusout keydown keypress keyup mousedown`.split(` `)),o(`onCompositionStart`,`compositionstart focusout keydown keypress keyup mousedown`.split(` `)),o(`onCompositionUpdate`,`compositionupdate focusout keydown keypress keyup mousedown`.split(` `));var Ts=`abort canplay canplaythrough durationchange emptied encrypted ended error loadeddata loadedmetadata loadstart pause play playing progress ratechange resize seeked seeking stalled suspend timeupdate volumechange waiting`.split(` `),Es=new Set(`cancel close invalid load scroll toggle`.split(` `).concat(Ts));function ec(e,t,n){var i=e.type||`unknown-event`;e.currentTarget=n,function(e,t,n,i,a,o,s,c,l){if(un.apply(this,arguments),an){if(an){var u=on;an=!1,on=null}else throw Error(r(198));sn||(sn=!0,cn=u)}}(i,t,void 0,e),e.currentTarget=null}function tc(e,t){t=!!(t&4);for(var n=0;n<e.length;n++){var r=e[n],i=r.event;r=r.listeners;e:{var a=void 0;if(t)for(var o=r.length-1;0<=o;o--){var s=r[o],c=s.instance,l=s.currentTarget;if(s=s.listener,c!==a&&i.isPropagationStopped())break e;ec(i,s,l),a=c}else for(o=0;o<r.length;o++){if(s=r[o],c=s.instance,l=s.currentTarget,s=s.listener,c!==a&&i.isPropagationStopped())break e;ec(i,s,l),a=c}}}if(sn)throw e=cn,sn=!1,cn=null,e}function nc(e,t){var n=t[al];n===void 0&&(n=t[al]=new Set);var r=e+`__bubble`;n.has(r)||(oc(t,e,2,!1),n.add(r))}function rc(e,t,n){var r=0;t&&(r|=4),oc(n,e,r,t)}var ic=`_reactListening`+Math.random().toString(36).slice(2);function ac(e){if(!e[ic]){e[ic]=!0,i.forEach(function(t){t!==`selectionchange`&&(Es.has(t)||rc(t,!1,e),rc(t,!0,e))});var t=e.nodeType===9?e:e.ownerDocument;t===null||t[ic]||(t[ic]=!0,rc(`selectionchange`,!1,t))}}function oc(e,t,n,r){switch(yi(t)){case 1:var i=mi;break;case 4:i=hi;break;default:i=gi}n=i.bind(null,t,n,e),i=void 0,!en||t!==`touchstart`&&t!==`touchmove`&&t!==`wheel`||(i=!0),r?i===void 0?e.addEventListener(t,n,!0):e.addEventListener(t,n,{capture:!0,passive:i}):i===void 0?e.addEventListener(t,n,!1):e.addEventListener(t,n,{passive:i})}function sc(e,t,n,r,i){var a=r;if(!(t&1)&&!(t&2)&&r!==null)e:for(;;){if(r===null)return;var o=r.tag;if(o===3||o===4){var s=r.stateNode.containerInfo;if(s===i||s.nodeType===8&&s.parentNode===i)break;if(o===4)for(o=r.return;o!==null;){var c=o.tag;if((c===3||c===4)&&((c=o.stateNode.containerInfo)===i||c.nodeType===8&&c.parentNode===i))return;o=o.return}for(;s!==null;){if((o=sl(s))===null)return;if((c=o.tag)===5||c===6){r=a=o;continue e}s=s.parentNode}}r=r.return}Tt(function(){var r=a,i=ht(n),o=[];e:{var s=bs.get(e);if(s!==void 0){var c=na,l=e;switch(e){case`keypress`:if(wi(n)===0)break e;case`keydown`:case`keyup`:c=ba;break;case`focusin`:l=`focus`,c=da;break;case`focusout`:l=`blur`,c=da;break;case`beforeblur`:case`afterblur`:c=da;break;case`click`:if(n.button===2)break e;case`auxclick`:case`dblclick`:case`mousedown`:case`mousemove`:case`mouseup`:case`mouseout`:case`mouseover`:case`contextmenu`:c=la;break;case`drag`:case`dragend`:case`dragenter`:case`dragexit`:case`dragleave`:case`dragover`:case`dragstart`:case`drop`:c=ua;break;case`touchcancel`:case`touchend`:case`touchmove`:case`touchstart`:c=Sa;break;case gs:case _s:case vs:c=fa;break;case ys:c=Ca;break;case`scroll`:c=ia;break;case`wheel`:c=wa;break;case`copy`:case`cut`:case`paste`:c=pa;break;case`gotpointercapture`:case`lostpointercapture`:case`pointercancel`:case`pointerdown`:case`pointermove`:case`pointerout`:case`pointerover`:case`pointerup`:c=xa}var u=!!(t&4),d=!u&&e===`scroll`,f=u?s===null?null:s+`Capture`:s;u=[];for(var p=r,m;p!==null;){m=p;var h=m.stateNode;if(m.tag===5&&h!==null&&(m=h,f!==null&&(h=Et(p,f))!=null&&u.push(cc(p,h,m))),d)break;p=p.return}0<u.length&&(s=new c(s,l,null,n,i),o.push({event:s,listeners:u}))}}if(!(t&7)){e:{if(s=e===`mouseover`||e===`pointerover`,c=e===`mouseout`||e===`pointerout`,s&&n!==mt&&(l=n.relatedTarget||n.fromElement)&&(sl(l)||l[il]))break e;if((c||s)&&(s=i.window===i?i:(s=i.ownerDocument)?s.defaultView||s.parentWindow:window,c?(l=n.relatedTarget||n.toElement,c=r,(l=l?sl(l):null)!==null&&(d=dn(l),l!==d||l.tag!==5&&l.tag!==6)&&(l=null)):(c=null,l=r),c!==l)){if(u=la,h=`onMouseLeave`,f=`onMouseEnter`,p=`mouse`,(e===`pointerout`||e===`pointerover`)&&(u=xa,h=`onPointerLeave`,f=`onPointerEnter`,p=`pointer`),d=c==null?s:ll(c),m=l==null?s:ll(l),s=new u(h,p+`leave`,c,n,i),s.target=d,s.relatedTarget=m,h=null,sl(i)===r&&(u=new u(f,p+`enter`,l,n,i),u.target=m,u.relatedTarget=d,h=u),d=h,c&&l)t:{for(u=c,f=l,p=0,m=u;m;m=uc(m))p++;for(m=0,h=f;h;h=uc(h))m++;for(;0<p-m;)u=uc(u),p--;for(;0<m-p;)f=uc(f),m--;for(;p--;){if(u===f||f!==null&&u===f.alternate)break t;u=uc(u),f=uc(f)}u=null}else u=null;c!==null&&dc(o,s,c,u,!1),l!==null&&d!==null&&dc(o,d,l,u,!0)}}e:{if(s=r?ll(r):window,(c=s.nodeName&&s.nodeName.toLowerCase())===`select`||c===`input`&&s.type===`file`)var g=go;else if(lo(s)){if(j)g=To;else{g=Co;var _=So}}else(c=s.nodeName)&&c.toLowerCase()===`input`&&(s.type===`checkbox`||s.type===`radio`)&&(g=wo);if(g&&=g(e,r)){uo(o,g,n,i);break e}_&&_(e,s,r),e===`focusout`&&(_=s._wrapperState)&&_.controlled&&s.type===`number`&&Se(s,`number`,s.value)}switch(_=r?ll(r):window,e){case`focusin`:(lo(_)||_.contentEditable===`true`)&&(ss=_,M=r,cs=null);break;case`focusout`:cs=M=ss=null;break;case`mousedown`:ls=!0;break;case`contextmenu`:case`mouseup`:case`dragend`:ls=!1,us(o,n,i);break;case`selectionchange`:if(os)break;case`keydown`:case`keyup`:us(o,n,i)}var v;if(Ea)e:{switch(e){case`compositionstart`:var y=`onCompositionStart`;break e;case`compositionend`:y=`onCompositionEnd`;break e;case`compositionupdate`:y=`onCompositionUpdate`;break e}y=void 0}else so?ao(e,n)&&(y=`onCompositionEnd`):e===`keydown`&&n.keyCode===229&&(y=`onCompositionStart`);y&&(no&&n.locale!==`ko`&&(so||y!==`onCompositionStart`?y===`onCompositionEnd`&&so&&(v=Ci()):(bi=i,xi=`value`in bi?bi.value:bi.textContent,so=!0)),_=lc(r,y),0<_.length&&(y=new ma(y,e,null,n,i),o.push({event:y,listeners:_}),(v||(v=oo(n))!==null)&&(y.data=v))),(v=to?function(e,t){switch(e){case`compositionend`:return oo(t);case`keypress`:return t.which===32?(io=!0,ro):null;case`textInput`:return(e=t.data)===ro&&io?null:e;default:return null}}(e,n):function(e,t){if(so)return e===`compositionend`||!Ea&&ao(e,t)?(e=Ci(),Si=xi=bi=null,so=!1,e):null;switch(e){case`paste`:return null;case`keypress`:if(!(t.ctrlKey||t.altKey||t.metaKey)||t.ctrlKey&&t.altKey){if(t.char&&1<t.char.length)return t.char;if(t.which)return String.fromCharCode(t.which)}return null;case`compositionend`:return no&&t.locale!==`ko`?null:t.data;default:return null}}(e,n))&&(r=lc(r,`onBeforeInput`),0<r.length&&(i=new ma(`onBeforeInput`,`beforeinput`,null,n,i),o.push({event:i,listeners:r}),i.data=v))}tc(o,t)})}function cc(e,t,n){return{instance:e,listener:t,currentTarget:n}}function lc(e,t){for(var n=t+`Capture`,r=[];e!==null;){var i=e,a=i.stateNode;i.tag===5&&a!==null&&(i=a,(a=Et(e,n))!=null&&r.unshift(cc(e,a,i)),(a=Et(e,t))!=null&&r.push(cc(e,a,i))),e=e.return}return r}function uc(e){if(e===null)return null;do e=e.return;while(e&&e.tag!==5);return e||null}function dc(e,t,n,r,i){for(var a=t._reactName,o=[];n!==null&&n!==r;){var s=n,c=s.alternate,l=s.stateNode;if(c!==null&&c===r)break;s.tag===5&&l!==null&&(s=l,i?(c=Et(n,a))!=null&&o.unshift(cc(n,c,s)):i||(c=Et(n,a))!=null&&o.push(cc(n,c,s))),n=n.return}o.length!==0&&e.push({event:t,listeners:o})}var fc=/\r\n?/g,pc=/\u0000|\uFFFD/g;function mc(e){return(typeof e==`string`?e:``+e).replace(fc,`
`).replace(pc,``)}function hc(e,t,n){if(t=mc(t),mc(e)!==t&&n)throw Error(r(425))}function gc(){}var _c=null,vc=null;function yc(e,t){return e===`textarea`||e===`noscript`||typeof t.children==`string`||typeof t.children==`number`||typeof t.dangerouslySetInnerHTML==`object`&&t.dangerouslySetInnerHTML!==null&&t.dangerouslySetInnerHTML.__html!=null}var bc=typeof setTimeout==`function`?setTimeout:void 0,xc=typeof clearTimeout==`function`?clearTimeout:void 0,Sc=typeof Promise==`function`?Promise:void 0,Cc=typeof queueMicrotask==`function`?queueMicrotask:Sc===void 0?bc:function(e){return Sc.resolve(null).then(e).catch(wc)};function wc(e){setTimeout(function(){throw e})}function Tc(e,t){var n=t,r=0;do{var i=n.nextSibling;if(e.removeChild(n),i&&i.nodeType===8){if((n=i.data)===`/$`){if(r===0){e.removeChild(i),di(t);return}r--}else n!==`$`&&n!==`$?`&&n!==`$!`||r++}n=i}while(n);di(t)}function Ec(e){for(;e!=null;e=e.nextSibling){var t=e.nodeType;if(t===1||t===3)break;if(t===8){if((t=e.data)===`$`||t===`$!`||t===`$?`)break;if(t===`/$`)return null}}return e}function el(e){e=e.previousSibling;for(var t=0;e;){if(e.nodeType===8){var n=e.data;if(n===`$`||n===`$!`||n===`$?`){if(t===0)return e;t--}else n===`/$`&&t++}e=e.previousSibling}return null}var tl=Math.random().toString(36).slice(2),nl=`__reactFiber$`+tl,rl=`__reactProps$`+tl,il=`__reactContainer$`+tl,al=`__reactEvents$`+tl,ol=`__reactListeners$`+tl,N=`__reactHandles$`+tl;function sl(e){var t=e[nl];if(t)return t;for(var n=e.parentNode;n;){if(t=n[il]||n[nl]){if(n=t.alternate,t.child!==null||n!==null&&n.child!==null)for(e=el(e);e!==null;){if(n=e[nl])return n;e=el(e)}return t}e=n,n=e.parentNode}return null}function cl(e){return!(e=e[nl]||e[il])||e.tag!==5&&e.tag!==6&&e.tag!==13&&e.tag!==3?null:e}function ll(e){if(e.tag===5||e.tag===6)return e.stateNode;throw Error(r(33))}function ul(e){return e[rl]||null}var dl=[],fl=-1;function pl(e){return{current:e}}function ml(e){0>fl||(e.current=dl[fl],dl[fl]=null,fl--)}function hl(e,t){fl++,dl[fl]=e.current,e.current=t}var gl={},_l=pl(gl),vl=pl(!1),yl=gl;function bl(e,t){var n=e.type.contextTypes;if(!n)return gl;var r=e.stateNode;if(r&&r.__reactInternalMemoizedUnmaskedChildContext===t)return r.__reactInternalMemoizedMaskedChildContext;var i={},a;for(a in n)i[a]=t[a];return r&&(e=e.stateNode,e.__reactInternalMemoizedUnmaskedChildContext=t,e.__reactInternalMemoizedMaskedChildContext=i),i}function xl(e){return(e=e.childContextTypes)!=null}function Sl(){ml(vl),ml(_l)}function Cl(e,t,n){if(_l.current!==gl)throw Error(r(168));hl(_l,t),hl(vl,n)}function wl(e,t,n){var i=e.stateNode;if(t=t.childContextTypes,typeof i.getChildContext!=`function`)return n;for(var a in i=i.getChildContext())if(!(a in t))throw Error(r(108,de(e)||`Unknown`,a));return A({},n,i)}function Tl(e){return e=(e=e.stateNode)&&e.__reactInternalMemoizedMergedChildContext||gl,yl=_l.current,hl(_l,e),hl(vl,vl.current),!0}function El(e,t,n){var i=e.stateNode;if(!i)throw Error(r(169));n?(e=wl(e,t,yl),i.__reactInternalMemoizedMergedChildContext=e,ml(vl),ml(_l),hl(_l,e)):ml(vl),hl(vl,n)}var eu=null,tu=!1,nu=!1;function ru(e){eu===null?eu=[e]:eu.push(e)}function iu(){if(!nu&&eu!==null){nu=!0;var e=0,t=hr;try{var n=eu;for(hr=1;e<n.length;e++){var r=n[e];do r=r(!0);while(r!==null)}eu=null,tu=!1}catch(t){throw eu!==null&&(eu=eu.slice(e+1)),gn(Sn,iu),t}finally{hr=t,nu=!1}}return null}var au=[],ou=0,su=null,cu=0,lu=[],uu=0,du=null,fu=1,pu=``;function mu(e,t){au[ou++]=cu,au[ou++]=su,su=e,cu=t}function hu(e,t,n){lu[uu++]=fu,lu[uu++]=pu,lu[uu++]=du,du=e;var r=fu;e=pu;var i=32-nr(r)-1;r&=~(1<<i),n+=1;var a=32-nr(t)+i;if(30<a){var o=i-i%5;a=(r&(1<<o)-1).toString(32),r>>=o,i-=o,fu=1<<32-nr(t)+i|n<<i|r,pu=a+e}else fu=1<<a|n<<i|r,pu=e}function gu(e){e.return!==null&&(mu(e,1),hu(e,1,0))}function _u(e){for(;e===su;)su=au[--ou],au[ou]=null,cu=au[--ou],au[ou]=null;for(;e===du;)du=lu[--uu],lu[uu]=null,pu=lu[--uu],lu[uu]=null,fu=lu[--uu],lu[uu]=null}var vu=null,yu=null,bu=!1,xu=null;function Su(e,t){var n=h0(5,null,null,0);n.elementType=`DELETED`,n.stateNode=t,n.return=e,(t=e.deletions)===null?(e.deletions=[n],e.flags|=16):t.push(n)}function Cu(e,t){switch(e.tag){case 5:var n=e.type;return(t=t.nodeType!==1||n.toLowerCase()!==t.nodeName.toLowerCase()?null:t)!==null&&(e.stateNode=t,vu=e,yu=Ec(t.firstChild),!0);case 6:return(t=e.pendingProps===``||t.nodeType!==3?null:t)!==null&&(e.stateNode=t,vu=e,yu=null,!0);case 13:return(t=t.nodeType===8?t:null)!==null&&(n=du===null?null:{id:fu,overflow:pu},e.memoizedState={dehydrated:t,treeContext:n,retryLane:0x40000000},n=h0(18,null,null,0),n.stateNode=t,n.return=e,e.child=n,vu=e,yu=null,!0);default:return!1}}function wu(e){return!!(e.mode&1)&&!(e.flags&128)}function Tu(e){if(bu){var t=yu;if(t){var n=t;if(!Cu(e,t)){if(wu(e))throw Error(r(418));t=Ec(n.nextSibling);var i=vu;t&&Cu(e,t)?Su(i,n):(e.flags=e.flags&-4097|2,bu=!1,vu=e)}}else{if(wu(e))throw Error(r(418));e.flags=e.flags&-4097|2,bu=!1,vu=e}}}function Eu(e){for(e=e.return;e!==null&&e.tag!==5&&e.tag!==3&&e.tag!==13;)e=e.return;vu=e}function ed(e){if(e!==vu)return!1;if(!bu)return Eu(e),bu=!0,!1;var t;if((t=e.tag!==3)&&!(t=e.tag!==5)&&(t=e.type,t=t!==`head`&&t!==`body`&&!yc(e.type,e.memoizedProps)),t&&=yu){if(wu(e))throw td(),Error(r(418));for(;t;)Su(e,t),t=Ec(t.nextSibling)}if(Eu(e),e.tag===13){if(e=e.memoizedState,!(e=e===null?null:e.dehydrated))throw Error(r(317));e:{for(e=e.nextSibling,t=0;e;){if(e.nodeType===8){var n=e.data;if(n===`/$`){if(t===0){yu=Ec(e.nextSibling);break e}t--}else n!==`$`&&n!==`$!`&&n!==`$?`||t++}e=e.nextSibling}yu=null}}else yu=vu?Ec(e.stateNode.nextSibling):null;return!0}function td(){for(var e=yu;e;)e=Ec(e.nextSibling)}function nd(){yu=vu=null,bu=!1}function rd(e){xu===null?xu=[e]:xu.push(e)}var id=y.ReactCurrentBatchConfig;function ad(e,t,n){if((e=n.ref)!==null&&typeof e!=`function`&&typeof e!=`object`){if(n._owner){if(n=n._owner){if(n.tag!==1)throw Error(r(309));var i=n.stateNode}if(!i)throw Error(r(147,e));var a=i,o=``+e;return t!==null&&t.ref!==null&&typeof t.ref==`function`&&t.ref._stringRef===o?t.ref:(t=function(e){var t=a.refs;e===null?delete t[o]:t[o]=e},t._stringRef=o,t)}if(typeof e!=`string`)throw Error(r(284));if(!n._owner)throw Error(r(290,e))}return e}function od(e,t){throw e=Object.prototype.toString.call(t),Error(r(31,e===`[object Object]`?`object with keys {`+Object.keys(t).join(`, `)+`}`:e))}function sd(e){return(0,e._init)(e._payload)}function cd(e){function t(t,n){if(e){var r=t.deletions;r===null?(t.deletions=[n],t.flags|=16):r.push(n)}}function n(n,r){if(!e)return null;for(;r!==null;)t(n,r),r=r.sibling;return null}function i(e,t){for(e=new Map;t!==null;)t.key===null?e.set(t.index,t):e.set(t.key,t),t=t.sibling;return e}function a(e,t){return e=v0(e,t),e.index=0,e.sibling=null,e}function o(t,n,r){return t.index=r,e?(r=t.alternate)===null||(r=r.index)<n?(t.flags|=2,n):r:(t.flags|=1048576,n)}function s(t){return e&&t.alternate===null&&(t.flags|=2),t}function c(e,t,n,r){return t=t===null||t.tag!==6?S0(n,e.mode,r):a(t,n),t.return=e,t}function l(e,t,n,r){var i=n.type;return i===S?d(e,t,n.props.children,r,n.key):(r=t!==null&&(t.elementType===i||typeof i==`object`&&i&&i.$$typeof===k&&sd(i)===t.type)?a(t,n.props):y0(n.type,n.key,n.props,null,e.mode,r),r.ref=ad(e,t,n),r.return=e,r)}function u(e,t,n,r){return t=t===null||t.tag!==4||t.stateNode.containerInfo!==n.containerInfo||t.stateNode.implementation!==n.implementation?C0(n,e.mode,r):a(t,n.children||[]),t.return=e,t}function d(e,t,n,r,i){return t=t===null||t.tag!==7?b0(n,e.mode,r,i):a(t,n),t.return=e,t}function f(e,t,n){if(typeof t==`string`&&t!==``||typeof t==`number`)return t=S0(``+t,e.mode,n),t.return=e,t;if(typeof t==`object`&&t){switch(t.$$typeof){case b:return n=y0(t.type,t.key,t.props,null,e.mode,n),n.ref=ad(e,null,t),n.return=e,n;case x:return t=C0(t,e.mode,n),t.return=e,t;case k:return f(e,(0,t._init)(t._payload),n)}if(Ce(t)||ie(t))return t=b0(t,e.mode,n,null),t.return=e,t;od(e,t)}return null}function p(e,t,n,r){var i=t===null?null:t.key;if(typeof n==`string`&&n!==``||typeof n==`number`)return i===null?c(e,t,``+n,r):null;if(typeof n==`object`&&n){switch(n.$$typeof){case b:return n.key===i?l(e,t,n,r):null;case x:return n.key===i?u(e,t,n,r):null;case k:return i=n._init,p(e,t,i(n._payload),r)}if(Ce(n)||ie(n))return i===null?d(e,t,n,r,null):null;od(e,n)}return null}function m(e,t,n,r,i){if(typeof r==`string`&&r!==``||typeof r==`number`)return e=e.get(n)||null,c(t,e,``+r,i);if(typeof r==`object`&&r){switch(r.$$typeof){case b:return e=e.get(r.key===null?n:r.key)||null,l(t,e,r,i);case x:return e=e.get(r.key===null?n:r.key)||null,u(t,e,r,i);case k:var a=r._init;return m(e,t,n,a(r._payload),i)}if(Ce(r)||ie(r))return e=e.get(n)||null,d(t,e,r,i,null);od(t,r)}return null}function h(r,a,s,c){for(var l=null,u=null,d=a,h=a=0,g=null;d!==null&&h<s.length;h++){d.index>h?(g=d,d=null):g=d.sibling;var _=p(r,d,s[h],c);if(_===null){d===null&&(d=g);break}e&&d&&_.alternate===null&&t(r,d),a=o(_,a,h),u===null?l=_:u.sibling=_,u=_,d=g}if(h===s.length)return n(r,d),bu&&mu(r,h),l;if(d===null){for(;h<s.length;h++)(d=f(r,s[h],c))!==null&&(a=o(d,a,h),u===null?l=d:u.sibling=d,u=d);return bu&&mu(r,h),l}for(d=i(r,d);h<s.length;h++)(g=m(d,r,h,s[h],c))!==null&&(e&&g.alternate!==null&&d.delete(g.key===null?h:g.key),a=o(g,a,h),u===null?l=g:u.sibling=g,u=g);return e&&d.forEach(function(e){return t(r,e)}),bu&&mu(r,h),l}function g(a,s,c,l){var u=ie(c);if(typeof u!=`function`)throw Error(r(150));if((c=u.call(c))==null)throw Error(r(151));for(var d=u=null,h=s,g=s=0,_=null,v=c.next();h!==null&&!v.done;g++,v=c.next()){h.index>g?(_=h,h=null):_=h.sibling;var y=p(a,h,v.value,l);if(y===null){h===null&&(h=_);break}e&&h&&y.alternate===null&&t(a,h),s=o(y,s,g),d===null?u=y:d.sibling=y,d=y,h=_}if(v.done)return n(a,h),bu&&mu(a,g),u;if(h===null){for(;!v.done;g++,v=c.next())(v=f(a,v.value,l))!==null&&(s=o(v,s,g),d===null?u=v:d.sibling=v,d=v);return bu&&mu(a,g),u}for(h=i(a,h);!v.done;g++,v=c.next())(v=m(h,a,g,v.value,l))!==null&&(e&&v.alternate!==null&&h.delete(v.key===null?g:v.key),s=o(v,s,g),d===null?u=v:d.sibling=v,d=v);return e&&h.forEach(function(e){return t(a,e)}),bu&&mu(a,g),u}function _(e,r,i,o){if(typeof i==`object`&&i&&i.type===S&&i.key===null&&(i=i.props.children),typeof i==`object`&&i){switch(i.$$typeof){case b:e:{for(var c=i.key,l=r;l!==null;){if(l.key===c){if((c=i.type)===S){if(l.tag===7){n(e,l.sibling),r=a(l,i.props.children),r.return=e,e=r;break e}}else if(l.elementType===c||typeof c==`object`&&c&&c.$$typeof===k&&sd(c)===l.type){n(e,l.sibling),r=a(l,i.props),r.ref=ad(e,l,i),r.return=e,e=r;break e}n(e,l);break}t(e,l),l=l.sibling}i.type===S?(r=b0(i.props.children,e.mode,o,i.key),r.return=e,e=r):(o=y0(i.type,i.key,i.props,null,e.mode,o),o.ref=ad(e,r,i),o.return=e,e=o)}return s(e);case x:e:{for(l=i.key;r!==null;){if(r.key===l){if(r.tag===4&&r.stateNode.containerInfo===i.containerInfo&&r.stateNode.implementation===i.implementation){n(e,r.sibling),r=a(r,i.children||[]),r.return=e,e=r;break e}n(e,r);break}t(e,r),r=r.sibling}r=C0(i,e.mode,o),r.return=e,e=r}return s(e);case k:return l=i._init,_(e,r,l(i._payload),o)}if(Ce(i))return h(e,r,i,o);if(ie(i))return g(e,r,i,o);od(e,i)}return typeof i==`string`&&i!==``||typeof i==`number`?(i=``+i,r!==null&&r.tag===6?(n(e,r.sibling),r=a(r,i)):(n(e,r),r=S0(i,e.mode,o)),r.return=e,e=r,s(e)):n(e,r)}return _}var ld=cd(!0),ud=cd(!1),dd=pl(null),fd=null,pd=null,md=null;function hd(){md=pd=fd=null}function gd(e){var t=dd.current;ml(dd),e._currentValue=t}function _d(e,t,n){for(;e!==null;){var r=e.alternate;if((e.childLanes&t)===t?r!==null&&(r.childLanes&t)!==t&&(r.childLanes|=t):(e.childLanes|=t,r!==null&&(r.childLanes|=t)),e===n)break;e=e.return}}function vd(e,t){fd=e,md=pd=null,(e=e.dependencies)!==null&&e.firstContext!==null&&((e.lanes&t)!==0&&(sh=!0),e.firstContext=null)}function yd(e){var t=e._currentValue;if(md!==e){if(e={context:e,memoizedValue:t,next:null},pd===null){if(fd===null)throw Error(r(308));pd=e,fd.dependencies={lanes:0,firstContext:e}}else pd=pd.next=e}return t}var bd=null;function xd(e){bd===null?bd=[e]:bd.push(e)}function Sd(e,t,n,r){var i=t.interleaved;return i===null?(n.next=n,xd(t)):(n.next=i.next,i.next=n),t.interleaved=n,Cd(e,r)}function Cd(e,t){e.lanes|=t;var n=e.alternate;for(n!==null&&(n.lanes|=t),n=e,e=e.return;e!==null;)e.childLanes|=t,(n=e.alternate)!==null&&(n.childLanes|=t),n=e,e=e.return;return n.tag===3?n.stateNode:null}var wd=!1;function Td(e){e.updateQueue={baseState:e.memoizedState,firstBaseUpdate:null,lastBaseUpdate:null,shared:{pending:null,interleaved:null,lanes:0},effects:null}}function Ed(e,t){e=e.updateQueue,t.updateQueue===e&&(t.updateQueue={baseState:e.baseState,firstBaseUpdate:e.firstBaseUpdate,lastBaseUpdate:e.lastBaseUpdate,shared:e.shared,effects:e.effects})}function ef(e,t){return{eventTime:e,lane:t,tag:0,payload:null,callback:null,next:null}}function tf(e,t,n){var r=e.updateQueue;if(r===null)return null;if(r=r.shared,d_&2){var i=r.pending;return i===null?t.next=t:(t.next=i.next,i.next=t),r.pending=t,Cd(e,n)}return(i=r.interleaved)===null?(t.next=t,xd(r)):(t.next=i.next,i.next=t),r.interleaved=t,Cd(e,n)}function nf(e,t,n){if((t=t.updateQueue)!==null&&(t=t.shared,n&4194240)){var r=t.lanes;r&=e.pendingLanes,n|=r,t.lanes=n,mr(e,n)}}function rf(e,t){var n=e.updateQueue,r=e.alternate;if(r!==null&&(r=r.updateQueue,n===r)){var i=null,a=null;if((n=n.firstBaseUpdate)!==null){do{var o={eventTime:n.eventTime,lane:n.lane,tag:n.tag,payload:n.payload,callback:n.callback,next:null};a===null?i=a=o:a=a.next=o,n=n.next}while(n!==null);a===null?i=a=t:a=a.next=t}else i=a=t;n={baseState:r.baseState,firstBaseUpdate:i,lastBaseUpdate:a,shared:r.shared,effects:r.effects},e.updateQueue=n}else(e=n.lastBaseUpdate)===null?n.firstBaseUpdate=t:e.next=t,n.lastBaseUpdate=t}function af(e,t,n,r){var i=e.updateQueue;wd=!1;var a=i.firstBaseUpdate,o=i.lastBaseUpdate,s=i.shared.pending;if(s!==null){i.shared.pending=null;var c=s,l=c.next;c.next=null,o===null?a=l:o.next=l,o=c;var u=e.alternate;u!==null&&(u=u.updateQueue,(s=u.lastBaseUpdate)!==o&&(s===null?u.firstBaseUpdate=l:s.next=l,u.lastBaseUpdate=c))}if(a!==null){var d=i.baseState;o=0,u=l=c=null,s=a;do{var f=s.lane,p=s.eventTime;if((r&f)===f){u!==null&&(u=u.next={eventTime:p,lane:0,tag:s.tag,payload:s.payload,callback:s.callback,next:null});e:{var m=e,h=s;switch(f=t,p=n,h.tag){case 1:if(typeof(m=h.payload)==`function`){d=m.call(p,d,f);break e}d=m;break e;case 3:m.flags=m.flags&-65537|128;case 0:if(m=h.payload,(f=typeof m==`function`?m.call(p,d,f):m)==null)break e;d=A({},d,f);break e;case 2:wd=!0}}s.callback!==null&&s.lane!==0&&(e.flags|=64,(f=i.effects)===null?i.effects=[s]:f.push(s))}else p={eventTime:p,lane:f,tag:s.tag,payload:s.payload,callback:s.callback,next:null},u===null?(l=u=p,c=d):u=u.next=p,o|=f;if((s=s.next)===null){if((s=i.shared.pending)===null)break;f=s,s=f.next,f.next=null,i.lastBaseUpdate=f,i.shared.pending=null}}while(1);if(u===null&&(c=d),i.baseState=c,i.firstBaseUpdate=l,i.lastBaseUpdate=u,(t=i.shared.interleaved)!==null){i=t;do o|=i.lane,i=i.next;while(i!==t)}else a===null&&(i.shared.lanes=0);y_|=o,e.lanes=o,e.memoizedState=d}}function of(e,t,n){if(e=t.effects,t.effects=null,e!==null)for(t=0;t<e.length;t++){var i=e[t],a=i.callback;if(a!==null){if(i.callback=null,i=n,typeof a!=`function`)throw Error(r(191,a));a.call(i)}}}var sf={},cf=pl(sf),lf=pl(sf),uf=pl(sf);function df(e){if(e===sf)throw Error(r(174));return e}function ff(e,t){switch(hl(uf,t),hl(lf,e),hl(cf,sf),e=t.nodeType){case 9:case 11:t=(t=t.documentElement)?t.namespaceURI:rt(null,``);break;default:e=e===8?t.parentNode:t,t=e.namespaceURI||null,e=e.tagName,t=rt(t,e)}ml(cf),hl(cf,t)}function pf(){ml(cf),ml(lf),ml(uf)}function mf(e){df(uf.current);var t=df(cf.current),n=rt(t,e.type);t!==n&&(hl(lf,e),hl(cf,n))}function hf(e){lf.current===e&&(ml(cf),ml(lf))}var gf=pl(0);function _f(e){for(var t=e;t!==null;){if(t.tag===13){var n=t.memoizedState;if(n!==null&&((n=n.dehydrated)===null||n.data===`$?`||n.data===`$!`))return t}else if(t.tag===19&&t.memoizedProps.revealOrder!==void 0){if(t.flags&128)return t}else if(t.child!==null){t.child.return=t,t=t.child;continue}if(t===e)break;for(;t.sibling===null;){if(t.return===null||t.return===e)return null;t=t.return}t.sibling.return=t.return,t=t.sibling}return null}var vf=[];function yf(){for(var e=0;e<vf.length;e++)vf[e]._workInProgressVersionPrimary=null;vf.length=0}var bf=y.ReactCurrentDispatcher,xf=y.ReactCurrentBatchConfig,Sf=0,Cf=null,wf=null,Tf=null,Ef=!1,ep=!1,P=0,tp=0;function np(){throw Error(r(321))}function rp(e,t){if(t===null)return!1;for(var n=0;n<t.length&&n<e.length;n++)if(!Eo(e[n],t[n]))return!1;return!0}function ip(e,t,n,i,a,o){if(Sf=o,Cf=t,t.memoizedState=null,t.updateQueue=null,t.lanes=0,bf.current=e===null||e.memoizedState===null?mm:hm,e=n(i,a),ep){o=0;do{if(ep=!1,P=0,25<=o)throw Error(r(301));o+=1,Tf=wf=null,t.updateQueue=null,bf.current=gm,e=n(i,a)}while(ep)}if(bf.current=pm,t=wf!==null&&wf.next!==null,Sf=0,Tf=wf=Cf=null,Ef=!1,t)throw Error(r(300));return e}function ap(){var e=P!==0;return P=0,e}function op(){var e={memoizedState:null,baseState:null,baseQueue:null,queue:null,next:null};return Tf===null?Cf.memoizedState=Tf=e:Tf=Tf.next=e,Tf}function sp(){if(wf===null){var e=Cf.alternate;e=e===null?null:e.memoizedState}else e=wf.next;var t=Tf===null?Cf.memoizedState:Tf.next;if(t!==null)Tf=t,wf=e;else{if(e===null)throw Error(r(310));wf=e,e={memoizedState:wf.memoizedState,baseState:wf.baseState,baseQueue:wf.baseQueue,queue:wf.queue,next:null},Tf===null?Cf.memoizedState=Tf=e:Tf=Tf.next=e}return Tf}function cp(e,t){return typeof t==`function`?t(e):t}function lp(e){var t=sp(),n=t.queue;if(n===null)throw Error(r(311));n.lastRenderedReducer=e;var i=wf,a=i.baseQueue,o=n.pending;if(o!==null){if(a!==null){var s=a.next;a.next=o.next,o.next=s}i.baseQueue=a=o,n.pending=null}if(a!==null){o=a.next,i=i.baseState;var c=s=null,l=null,u=o;do{var d=u.lane;if((Sf&d)===d)l!==null&&(l=l.next={lane:0,action:u.action,hasEagerState:u.hasEagerState,eagerState:u.eagerState,next:null}),i=u.hasEagerState?u.eagerState:e(i,u.action);else{var f={lane:d,action:u.action,hasEagerState:u.hasEagerState,eagerState:u.eagerState,next:null};l===null?(c=l=f,s=i):l=l.next=f,Cf.lanes|=d,y_|=d}u=u.next}while(u!==null&&u!==o);l===null?s=i:l.next=c,Eo(i,t.memoizedState)||(sh=!0),t.memoizedState=i,t.baseState=s,t.baseQueue=l,n.lastRenderedState=i}if((e=n.interleaved)!==null){a=e;do o=a.lane,Cf.lanes|=o,y_|=o,a=a.next;while(a!==e)}else a===null&&(n.lanes=0);return[t.memoizedState,n.dispatch]}function up(e){var t=sp(),n=t.queue;if(n===null)throw Error(r(311));n.lastRenderedReducer=e;var i=n.dispatch,a=n.pending,o=t.memoizedState;if(a!==null){n.pending=null;var s=a=a.next;do o=e(o,s.action),s=s.next;while(s!==a);Eo(o,t.memoizedState)||(sh=!0),t.memoizedState=o,t.baseQueue===null&&(t.baseState=o),n.lastRenderedState=o}return[o,i]}function dp(){}function fp(e,t){var n=Cf,i=sp(),a=t(),o=!Eo(i.memoizedState,a);if(o&&(i.memoizedState=a,sh=!0),i=i.queue,wp(hp.bind(null,n,i,e),[e]),i.getSnapshot!==t||o||Tf!==null&&Tf.memoizedState.tag&1){if(n.flags|=2048,yp(9,mp.bind(null,n,i,a,t),void 0,null),f_===null)throw Error(r(349));Sf&30||pp(n,t,a)}return a}function pp(e,t,n){e.flags|=16384,e={getSnapshot:t,value:n},(t=Cf.updateQueue)===null?(t={lastEffect:null,stores:null},Cf.updateQueue=t,t.stores=[e]):(n=t.stores)===null?t.stores=[e]:n.push(e)}function mp(e,t,n,r){t.value=n,t.getSnapshot=r,gp(t)&&_p(e)}function hp(e,t,n){return n(function(){gp(t)&&_p(e)})}function gp(e){var t=e.getSnapshot;e=e.value;try{var n=t();return!Eo(e,n)}catch{return!0}}function _p(e){var t=Cd(e,1);t!==null&&L(t,e,1,-1)}function vp(e){var t=op();return typeof e==`function`&&(e=e()),t.memoizedState=t.baseState=e,e={pending:null,interleaved:null,lanes:0,dispatch:null,lastRenderedReducer:cp,lastRenderedState:e},t.queue=e,e=e.dispatch=lm.bind(null,Cf,e),[t.memoizedState,e]}function yp(e,t,n,r){return e={tag:e,create:t,destroy:n,deps:r,next:null},(t=Cf.updateQueue)===null?(t={lastEffect:null,stores:null},Cf.updateQueue=t,t.lastEffect=e.next=e):(n=t.lastEffect)===null?t.lastEffect=e.next=e:(r=n.next,n.next=e,e.next=r,t.lastEffect=e),e}function bp(){return sp().memoizedState}function xp(e,t,n,r){var i=op();Cf.flags|=e,i.memoizedState=yp(1|t,n,void 0,r===void 0?null:r)}function Sp(e,t,n,r){var i=sp();r=r===void 0?null:r;var a=void 0;if(wf!==null){var o=wf.memoizedState;if(a=o.destroy,r!==null&&rp(r,o.deps)){i.memoizedState=yp(t,n,a,r);return}}Cf.flags|=e,i.memoizedState=yp(1|t,n,a,r)}function Cp(e,t){return xp(8390656,8,e,t)}function wp(e,t){return Sp(2048,8,e,t)}function Tp(e,t){return Sp(4,2,e,t)}function Ep(e,t){return Sp(4,4,e,t)}function em(e,t){if(typeof t==`function`)return e=e(),t(e),function(){t(null)};if(t!=null)return e=e(),t.current=e,function(){t.current=null}}function tm(e,t,n){return n=n==null?null:n.concat([e]),Sp(4,4,em.bind(null,t,e),n)}function nm(){}function rm(e,t){var n=sp();t=t===void 0?null:t;var r=n.memoizedState;return r!==null&&t!==null&&rp(t,r[1])?r[0]:(n.memoizedState=[e,t],e)}function im(e,t){var n=sp();t=t===void 0?null:t;var r=n.memoizedState;return r!==null&&t!==null&&rp(t,r[1])?r[0]:(e=e(),n.memoizedState=[e,t],e)}function am(e,t,n){return Sf&21?(Eo(n,t)||(n=dr(),Cf.lanes|=n,y_|=n,e.baseState=!0),t):(e.baseState&&(e.baseState=!1,sh=!0),e.memoizedState=n)}function om(e,t){var n=hr;hr=n!==0&&4>n?n:4,e(!0);var r=xf.transition;xf.transition={};try{e(!1),t()}finally{hr=n,xf.transition=r}}function sm(){return sp().memoizedState}function cm(e,t,n){var r=d1(e);if(n={lane:r,action:n,hasEagerState:!1,eagerState:null,next:null},um(e))dm(t,n);else if((n=Sd(e,t,n,r))!==null){var i=u1();L(n,e,r,i),fm(n,t,r)}}function lm(e,t,n){var r=d1(e),i={lane:r,action:n,hasEagerState:!1,eagerState:null,next:null};if(um(e))dm(t,i);else{var a=e.alternate;if(e.lanes===0&&(a===null||a.lanes===0)&&(a=t.lastRenderedReducer)!==null)try{var o=t.lastRenderedState,s=a(o,n);if(i.hasEagerState=!0,i.eagerState=s,Eo(s,o)){var c=t.interleaved;c===null?(i.next=i,xd(t)):(i.next=c.next,c.next=i),t.interleaved=i;return}}catch{}(n=Sd(e,t,i,r))!==null&&(i=u1(),L(n,e,r,i),fm(n,t,r))}}function um(e){var t=e.alternate;return e===Cf||t!==null&&t===Cf}function dm(e,t){ep=Ef=!0;var n=e.pending;n===null?t.next=t:(t.next=n.next,n.next=t),e.pending=t}function fm(e,t,n){if(n&4194240){var r=t.lanes;r&=e.pendingLanes,n|=r,t.lanes=n,mr(e,n)}}var pm={readContext:yd,useCallback:np,useContext:np,useEffect:np,useImperativeHandle:np,useInsertionEffect:np,useLayoutEffect:np,useMemo:np,useReducer:np,useRef:np,useState:np,useDebugValue:np,useDeferredValue:np,useTransition:np,useMutableSource:np,useSyncExternalStore:np,useId:np,unstable_isNewReconciler:!1},mm={readContext:yd,useCallback:function(e,t){return op().memoizedState=[e,t===void 0?null:t],e},useContext:yd,useEffect:Cp,useImperativeHandle:function(e,t,n){return n=n==null?null:n.concat([e]),xp(4194308,4,em.bind(null,t,e),n)},useLayoutEffect:function(e,t){return xp(4194308,4,e,t)},useInsertionEffect:function(e,t){return xp(4,2,e,t)},useMemo:function(e,t){var n=op();return t=t===void 0?null:t,e=e(),n.memoizedState=[e,t],e},useReducer:function(e,t,n){var r=op();return t=n===void 0?t:n(t),r.memoizedState=r.baseState=t,e={pending:null,interleaved:null,lanes:0,dispatch:null,lastRenderedReducer:e,lastRenderedState:t},r.queue=e,e=e.dispatch=cm.bind(null,Cf,e),[r.memoizedState,e]},useRef:function(e){var t=op();return e={current:e},t.memoizedState=e},useState:vp,useDebugValue:nm,useDeferredValue:function(e){return op().memoizedState=e},useTransition:function(){var e=vp(!1),t=e[0];return e=om.bind(null,e[1]),op().memoizedState=e,[t,e]},useMutableSource:function(){},useSyncExternalStore:function(e,t,n){var i=Cf,a=op();if(bu){if(n===void 0)throw Error(r(407));n=n()}else{if(n=t(),f_===null)throw Error(r(349));Sf&30||pp(i,t,n)}a.memoizedState=n;var o={value:n,getSnapshot:t};return a.queue=o,Cp(hp.bind(null,i,o,e),[e]),i.flags|=2048,yp(9,mp.bind(null,i,o,n,t),void 0,null),n},useId:function(){var e=op(),t=f_.identifierPrefix;if(bu){var n=pu,r=fu;n=(r&~(1<<32-nr(r)-1)).toString(32)+n,t=`:`+t+`R`+n,n=P++,0<n&&(t+=`H`+n.toString(32)),t+=`:`}else n=tp++,t=`:`+t+`r`+n.toString(32)+`:`;return e.memoizedState=t},unstable_isNewReconciler:!1},hm={readContext:yd,useCallback:rm,useContext:yd,useEffect:wp,useImperativeHandle:tm,useInsertionEffect:Tp,useLayoutEffect:Ep,useMemo:im,useReducer:lp,useRef:bp,useState:function(){return lp(cp)},useDebugValue:nm,useDeferredValue:function(e){return am(sp(),wf.memoizedState,e)},useTransition:function(){return[lp(cp)[0],sp().memoizedState]},useMutableSource:dp,useSyncExternalStore:fp,useId:sm,unstable_isNewReconciler:!1},gm={readContext:yd,useCallback:rm,useContext:yd,useEffect:wp,useImperativeHandle:tm,useInsertionEffect:Tp,useLayoutEffect:Ep,useMemo:im,useReducer:up,useRef:bp,useState:function(){return up(cp)},useDebugValue:nm,useDeferredValue:function(e){var t=sp();return wf===null?t.memoizedState=e:am(t,wf.memoizedState,e)},useTransition:function(){return[up(cp)[0],sp().memoizedState]},useMutableSource:dp,useSyncExternalStore:fp,useId:sm,unstable_isNewReconciler:!1};function _m(e,t){if(e&&e.defaultProps){for(var n in t=A({},t),e=e.defaultProps)t[n]===void 0&&(t[n]=e[n]);return t}return t}function vm(e,t,n,r){t=e.memoizedState,n=n(r,t),n=n==null?t:A({},t,n),e.memoizedState=n,e.lanes===0&&(e.updateQueue.baseState=n)}var ym={isMounted:function(e){return(e=e._reactInternals)?dn(e)===e:!1},enqueueSetState:function(e,t,n){e=e._reactInternals;var r=u1(),i=d1(e),a=ef(r,i);a.payload=t,n!=null&&(a.callback=n),(t=tf(e,a,i))!==null&&(L(t,e,i,r),nf(t,e,i))},enqueueReplaceState:function(e,t,n){e=e._reactInternals;var r=u1(),i=d1(e),a=ef(r,i);a.tag=1,a.payload=t,n!=null&&(a.callback=n),(t=tf(e,a,i))!==null&&(L(t,e,i,r),nf(t,e,i))},enqueueForceUpdate:function(e,t){e=e._reactInternals;var n=u1(),r=d1(e),i=ef(n,r);i.tag=2,t!=null&&(i.callback=t),(t=tf(e,i,r))!==null&&(L(t,e,r,n),nf(t,e,r))}};function bm(e,t,n,r,i,a,o){return typeof(e=e.stateNode).shouldComponentUpdate==`function`?e.shouldComponentUpdate(r,a,o):t.prototype&&t.prototype.isPureReactComponent?!es(n,r)||!es(i,a):!0}function xm(e,t,n){var r=!1,i=gl,a=t.contextType;return typeof a==`object`&&a?a=yd(a):(i=xl(t)?yl:_l.current,r=t.contextTypes,a=(r=r!=null)?bl(e,i):gl),t=new t(n,a),e.memoizedState=t.state!==null&&t.state!==void 0?t.state:null,t.updater=ym,e.stateNode=t,t._reactInternals=e,r&&(e=e.stateNode,e.__reactInternalMemoizedUnmaskedChildContext=i,e.__reactInternalMemoizedMaskedChildContext=a),t}function Sm(e,t,n,r){e=t.state,typeof t.componentWillReceiveProps==`function`&&t.componentWillReceiveProps(n,r),typeof t.UNSAFE_componentWillReceiveProps==`function`&&t.UNSAFE_componentWillReceiveProps(n,r),t.state!==e&&ym.enqueueReplaceState(t,t.state,null)}function Cm(e,t,n,r){var i=e.stateNode;i.props=n,i.state=e.memoizedState,i.refs={},Td(e);var a=t.contextType;typeof a==`object`&&a?i.context=yd(a):(a=xl(t)?yl:_l.current,i.context=bl(e,a)),i.state=e.memoizedState,typeof(a=t.getDerivedStateFromProps)==`function`&&(vm(e,t,a,n),i.state=e.memoizedState),typeof t.getDerivedStateFromProps==`function`||typeof i.getSnapshotBeforeUpdate==`function`||typeof i.UNSAFE_componentWillMount!=`function`&&typeof i.componentWillMount!=`function`||(t=i.state,typeof i.componentWillMount==`function`&&i.componentWillMount(),typeof i.UNSAFE_componentWillMount==`function`&&i.UNSAFE_componentWillMount(),t!==i.state&&ym.enqueueReplaceState(i,i.state,null),af(e,n,i,r),i.state=e.memoizedState),typeof i.componentDidMount==`function`&&(e.flags|=4194308)}function wm(e,t){try{var n=``,r=t;do n+=le(r),r=r.return;while(r);var i=n}catch(e){i=`
Error generating stack: `+e.message+`
`+e.stack}return{value:e,source:t,stack:i,digest:null}}function Tm(e,t,n){return{value:e,source:null,stack:n??null,digest:t??null}}function Em(e,t){try{console.error(t.value)}catch(e){setTimeout(function(){throw e})}}var eh=typeof WeakMap==`function`?WeakMap:Map;function th(e,t,n){n=ef(-1,n),n.tag=3,n.payload={element:null};var r=t.value;return n.callback=function(){e1||(e1=!0,t1=r),Em(e,t)},n}function nh(e,t,n){n=ef(-1,n),n.tag=3;var r=e.type.getDerivedStateFromError;if(typeof r==`function`){var i=t.value;n.payload=function(){return r(i)},n.callback=function(){Em(e,t)}}var a=e.stateNode;return a!==null&&typeof a.componentDidCatch==`function`&&(n.callback=function(){Em(e,t),typeof r!=`function`&&(n1===null?n1=new Set([this]):n1.add(this));var n=t.stack;this.componentDidCatch(t.value,{componentStack:n===null?``:n})}),n}function rh(e,t,n){var r=e.pingCache;if(r===null){r=e.pingCache=new eh;var i=new Set;r.set(t,i)}else(i=r.get(t))===void 0&&(i=new Set,r.set(t,i));i.has(n)||(i.add(n),e=c0.bind(null,e,t,n),t.then(e,e))}function ih(e){do{var t;if((t=e.tag===13)&&(t=e.memoizedState,t=t===null||t.dehydrated!==null),t)return e;e=e.return}while(e!==null);return null}function ah(e,t,n,r,i){return e.mode&1?(e.flags|=65536,e.lanes=i):e===t?e.flags|=65536:(e.flags|=128,n.flags|=131072,n.flags&=-52805,n.tag===1&&(n.alternate===null?n.tag=17:(t=ef(-1,1),t.tag=2,tf(n,t,1))),n.lanes|=1),e}var oh=y.ReactCurrentOwner,sh=!1;function F(e,t,n,r){t.child=e===null?ud(t,null,n,r):ld(t,e.child,n,r)}function ch(e,t,n,r,i){n=n.render;var a=t.ref;return vd(t,i),r=ip(e,t,n,r,a,i),n=ap(),e!==null&&!sh?(t.updateQueue=e.updateQueue,t.flags&=-2053,e.lanes&=~i,eg(e,t,i)):(bu&&n&&gu(t),t.flags|=1,F(e,t,r,i),t.child)}function lh(e,t,n,r,i){if(e===null){var a=n.type;return typeof a==`function`&&!g0(a)&&a.defaultProps===void 0&&n.compare===null&&n.defaultProps===void 0?(t.tag=15,t.type=a,uh(e,t,a,r,i)):(e=y0(n.type,null,r,t,t.mode,i),e.ref=t.ref,e.return=t,t.child=e)}if(a=e.child,(e.lanes&i)===0){var o=a.memoizedProps;if(n=n.compare,n=n===null?es:n,n(o,r)&&e.ref===t.ref)return eg(e,t,i)}return t.flags|=1,e=v0(a,r),e.ref=t.ref,e.return=t,t.child=e}function uh(e,t,n,r,i){if(e!==null){var a=e.memoizedProps;if(es(a,r)&&e.ref===t.ref){if(sh=!1,t.pendingProps=r=a,(e.lanes&i)!==0)e.flags&131072&&(sh=!0);else return t.lanes=e.lanes,eg(e,t,i)}}return ph(e,t,n,r,i)}function dh(e,t,n){var r=t.pendingProps,i=r.children,a=e===null?null:e.memoizedState;if(r.mode===`hidden`){if(!(t.mode&1))t.memoizedState={baseLanes:0,cachePool:null,transitions:null},hl(g_,h_),h_|=n;else{if(!(n&0x40000000))return e=a===null?n:a.baseLanes|n,t.lanes=t.childLanes=0x40000000,t.memoizedState={baseLanes:e,cachePool:null,transitions:null},t.updateQueue=null,hl(g_,h_),h_|=e,null;t.memoizedState={baseLanes:0,cachePool:null,transitions:null},r=a===null?n:a.baseLanes,hl(g_,h_),h_|=r}}else a===null?r=n:(r=a.baseLanes|n,t.memoizedState=null),hl(g_,h_),h_|=r;return F(e,t,i,n),t.child}function fh(e,t){var n=t.ref;(e===null&&n!==null||e!==null&&e.ref!==n)&&(t.flags|=512,t.flags|=2097152)}function ph(e,t,n,r,i){var a=xl(n)?yl:_l.current;return a=bl(t,a),vd(t,i),n=ip(e,t,n,r,a,i),r=ap(),e!==null&&!sh?(t.updateQueue=e.updateQueue,t.flags&=-2053,e.lanes&=~i,eg(e,t,i)):(bu&&r&&gu(t),t.flags|=1,F(e,t,n,i),t.child)}function mh(e,t,n,r,i){if(xl(n)){var a=!0;Tl(t)}else a=!1;if(vd(t,i),t.stateNode===null)Eh(e,t),xm(t,n,r),Cm(t,n,r,i),r=!0;else if(e===null){var o=t.stateNode,s=t.memoizedProps;o.props=s;var c=o.context,l=n.contextType;typeof l==`object`&&l?l=yd(l):(l=xl(n)?yl:_l.current,l=bl(t,l));var u=n.getDerivedStateFromProps,d=typeof u==`function`||typeof o.getSnapshotBeforeUpdate==`function`;d||typeof o.UNSAFE_componentWillReceiveProps!=`function`&&typeof o.componentWillReceiveProps!=`function`||(s!==r||c!==l)&&Sm(t,o,r,l),wd=!1;var f=t.memoizedState;o.state=f,af(t,r,o,i),c=t.memoizedState,s!==r||f!==c||vl.current||wd?(typeof u==`function`&&(vm(t,n,u,r),c=t.memoizedState),(s=wd||bm(t,n,s,r,f,c,l))?(d||typeof o.UNSAFE_componentWillMount!=`function`&&typeof o.componentWillMount!=`function`||(typeof o.componentWillMount==`function`&&o.componentWillMount(),typeof o.UNSAFE_componentWillMount==`function`&&o.UNSAFE_componentWillMount()),typeof o.componentDidMount==`function`&&(t.flags|=4194308)):(typeof o.componentDidMount==`function`&&(t.flags|=4194308),t.memoizedProps=r,t.memoizedState=c),o.props=r,o.state=c,o.context=l,r=s):(typeof o.componentDidMount==`function`&&(t.flags|=4194308),r=!1)}else{o=t.stateNode,Ed(e,t),s=t.memoizedProps,l=t.type===t.elementType?s:_m(t.type,s),o.props=l,d=t.pendingProps,f=o.context,typeof(c=n.contextType)==`object`&&c?c=yd(c):(c=xl(n)?yl:_l.current,c=bl(t,c));var p=n.getDerivedStateFromProps;(u=typeof p==`function`||typeof o.getSnapshotBeforeUpdate==`function`)||typeof o.UNSAFE_componentWillReceiveProps!=`function`&&typeof o.componentWillReceiveProps!=`function`||(s!==d||f!==c)&&Sm(t,o,r,c),wd=!1,f=t.memoizedState,o.state=f,af(t,r,o,i);var m=t.memoizedState;s!==d||f!==m||vl.current||wd?(typeof p==`function`&&(vm(t,n,p,r),m=t.memoizedState),(l=wd||bm(t,n,l,r,f,m,c)||!1)?(u||typeof o.UNSAFE_componentWillUpdate!=`function`&&typeof o.componentWillUpdate!=`function`||(typeof o.componentWillUpdate==`function`&&o.componentWillUpdate(r,m,c),typeof o.UNSAFE_componentWillUpdate==`function`&&o.UNSAFE_componentWillUpdate(r,m,c)),typeof o.componentDidUpdate==`function`&&(t.flags|=4),typeof o.getSnapshotBeforeUpdate==`function`&&(t.flags|=1024)):(typeof o.componentDidUpdate!=`function`||s===e.memoizedProps&&f===e.memoizedState||(t.flags|=4),typeof o.getSnapshotBeforeUpdate!=`function`||s===e.memoizedProps&&f===e.memoizedState||(t.flags|=1024),t.memoizedProps=r,t.memoizedState=m),o.props=r,o.state=m,o.context=c,r=l):(typeof o.componentDidUpdate!=`function`||s===e.memoizedProps&&f===e.memoizedState||(t.flags|=4),typeof o.getSnapshotBeforeUpdate!=`function`||s===e.memoizedProps&&f===e.memoizedState||(t.flags|=1024),r=!1)}return hh(e,t,n,r,a,i)}function hh(e,t,n,r,i,a){fh(e,t);var o=!!(t.flags&128);if(!r&&!o)return i&&El(t,n,!1),eg(e,t,a);r=t.stateNode,oh.current=t;var s=o&&typeof n.getDerivedStateFromError!=`function`?null:r.render();return t.flags|=1,e!==null&&o?(t.child=ld(t,e.child,null,a),t.child=ld(t,null,s,a)):F(e,t,s,a),t.memoizedState=r.state,i&&El(t,n,!0),t.child}function gh(e){var t=e.stateNode;t.pendingContext?Cl(e,t.pendingContext,t.pendingContext!==t.context):t.context&&Cl(e,t.context,!1),ff(e,t.containerInfo)}function _h(e,t,n,r,i){return nd(),rd(i),t.flags|=256,F(e,t,n,r),t.child}var vh={dehydrated:null,treeContext:null,retryLane:0};function yh(e){return{baseLanes:e,cachePool:null,transitions:null}}function bh(e,t,n){var i=t.pendingProps,a=gf.current,o=!1,s=!!(t.flags&128),c;if((c=s)||(c=e!==null&&e.memoizedState===null?!1:!!(a&2)),c?(o=!0,t.flags&=-129):(e===null||e.memoizedState!==null)&&(a|=1),hl(gf,a&1),e===null)return Tu(t),(e=t.memoizedState)!==null&&(e=e.dehydrated)!==null?(t.lanes=t.mode&1?e.data===`$!`?8:0x40000000:1,null):(s=i.children,e=i.fallback,o?(i=t.mode,o=t.child,s={mode:`hidden`,children:s},!(i&1)&&o!==null?(o.childLanes=0,o.pendingProps=s):o=x0(s,i,0,null),e=b0(e,i,n,null),o.return=t,e.return=t,o.sibling=e,t.child=o,t.child.memoizedState=yh(n),t.memoizedState=vh,e):xh(t,s));if((a=e.memoizedState)!==null&&(c=a.dehydrated)!==null)return function(e,t,n,i,a,o,s){if(n)return t.flags&256?(t.flags&=-257,i=Tm(Error(r(422))),Sh(e,t,s,i)):t.memoizedState===null?(o=i.fallback,a=t.mode,i=x0({mode:`visible`,children:i.children},a,0,null),o=b0(o,a,s,null),o.flags|=2,i.return=t,o.return=t,i.sibling=o,t.child=i,t.mode&1&&ld(t,e.child,null,s),t.child.memoizedState=yh(s),t.memoizedState=vh,o):(t.child=e.child,t.flags|=128,null);if(!(t.mode&1))return Sh(e,t,s,null);if(a.data===`$!`){if(i=a.nextSibling&&a.nextSibling.dataset)var c=i.dgst;return i=c,o=Error(r(419)),i=Tm(o,i,void 0),Sh(e,t,s,i)}if(c=(s&e.childLanes)!==0,sh||c){if((i=f_)!==null){switch(s&-s){case 4:a=2;break;case 16:a=8;break;case 64:case 128:case 256:case 512:case 1024:case 2048:case 4096:case 8192:case 16384:case 32768:case 65536:case 131072:case 262144:case 524288:case 1048576:case 2097152:case 4194304:case 8388608:case 16777216:case 33554432:case 67108864:a=32;break;case 536870912:a=268435456;break;default:a=0}(a=(a&(i.suspendedLanes|s))===0?a:0)!==0&&a!==o.retryLane&&(o.retryLane=a,Cd(e,a),L(i,e,a,-1))}return w1(),i=Tm(Error(r(421))),Sh(e,t,s,i)}return a.data===`$?`?(t.flags|=128,t.child=e.child,t=u0.bind(null,e),a._reactRetry=t,null):(e=o.treeContext,yu=Ec(a.nextSibling),vu=t,bu=!0,xu=null,e!==null&&(lu[uu++]=fu,lu[uu++]=pu,lu[uu++]=du,fu=e.id,pu=e.overflow,du=t),t=xh(t,i.children),t.flags|=4096,t)}(e,t,s,i,c,a,n);if(o){o=i.fallback,s=t.mode,a=e.child,c=a.sibling;var l={mode:`hidden`,children:i.children};return!(s&1)&&t.child!==a?(i=t.child,i.childLanes=0,i.pendingProps=l,t.deletions=null):(i=v0(a,l),i.subtreeFlags=a.subtreeFlags&0xe00000),c===null?(o=b0(o,s,n,null),o.flags|=2):o=v0(c,o),o.return=t,i.return=t,i.sibling=o,t.child=i,i=o,o=t.child,s=e.child.memoizedState,s=s===null?yh(n):{baseLanes:s.baseLanes|n,cachePool:null,transitions:s.transitions},o.memoizedState=s,o.childLanes=e.childLanes&~n,t.memoizedState=vh,i}return o=e.child,e=o.sibling,i=v0(o,{mode:`visible`,children:i.children}),!(t.mode&1)&&(i.lanes=n),i.return=t,i.sibling=null,e!==null&&((n=t.deletions)===null?(t.deletions=[e],t.flags|=16):n.push(e)),t.child=i,t.memoizedState=null,i}function xh(e,t){return t=x0({mode:`visible`,children:t},e.mode,0,null),t.return=e,e.child=t}function Sh(e,t,n,r){return r!==null&&rd(r),ld(t,e.child,null,n),e=xh(t,t.pendingProps.children),e.flags|=2,t.memoizedState=null,e}function Ch(e,t,n){e.lanes|=t;var r=e.alternate;r!==null&&(r.lanes|=t),_d(e.return,t,n)}function wh(e,t,n,r,i){var a=e.memoizedState;a===null?e.memoizedState={isBackwards:t,rendering:null,renderingStartTime:0,last:r,tail:n,tailMode:i}:(a.isBackwards=t,a.rendering=null,a.renderingStartTime=0,a.last=r,a.tail=n,a.tailMode=i)}function Th(e,t,n){var r=t.pendingProps,i=r.revealOrder,a=r.tail;if(F(e,t,r.children,n),(r=gf.current)&2)r=r&1|2,t.flags|=128;else{if(e!==null&&e.flags&128)e:for(e=t.child;e!==null;){if(e.tag===13)e.memoizedState!==null&&Ch(e,n,t);else if(e.tag===19)Ch(e,n,t);else if(e.child!==null){e.child.return=e,e=e.child;continue}if(e===t)break;for(;e.sibling===null;){if(e.return===null||e.return===t)break e;e=e.return}e.sibling.return=e.return,e=e.sibling}r&=1}if(hl(gf,r),!(t.mode&1))t.memoizedState=null;else switch(i){case`forwards`:for(n=t.child,i=null;n!==null;)(e=n.alternate)!==null&&_f(e)===null&&(i=n),n=n.sibling;(n=i)===null?(i=t.child,t.child=null):(i=n.sibling,n.sibling=null),wh(t,!1,i,n,a);break;case`backwards`:for(n=null,i=t.child,t.child=null;i!==null;){if((e=i.alternate)!==null&&_f(e)===null){t.child=i;break}e=i.sibling,i.sibling=n,n=i,i=e}wh(t,!0,n,null,a);break;case`together`:wh(t,!1,null,null,void 0);break;default:t.memoizedState=null}return t.child}function Eh(e,t){!(t.mode&1)&&e!==null&&(e.alternate=null,t.alternate=null,t.flags|=2)}function eg(e,t,n){if(e!==null&&(t.dependencies=e.dependencies),y_|=t.lanes,(n&t.childLanes)===0)return null;if(e!==null&&t.child!==e.child)throw Error(r(153));if(t.child!==null){for(e=t.child,n=v0(e,e.pendingProps),t.child=n,n.return=t;e.sibling!==null;)e=e.sibling,n=n.sibling=v0(e,e.pendingProps),n.return=t;n.sibling=null}return t.child}var tg=function(e,t){for(var n=t.child;n!==null;){if(n.tag===5||n.tag===6)e.appendChild(n.stateNode);else if(n.tag!==4&&n.child!==null){n.child.return=n,n=n.child;continue}if(n===t)break;for(;n.sibling===null;){if(n.return===null||n.return===t)return;n=n.return}n.sibling.return=n.return,n=n.sibling}},ng=function(e,t,n,r){var i=e.memoizedProps;if(i!==r){e=t.stateNode,df(cf.current);var o=null;switch(n){case`input`:i=_e(e,i),r=_e(e,r),o=[];break;case`select`:i=A({},i,{value:void 0}),r=A({},r,{value:void 0}),o=[];break;case`textarea`:i=Te(e,i),r=Te(e,r),o=[];break;default:typeof i.onClick!=`function`&&typeof r.onClick==`function`&&(e.onclick=gc)}ft(n,r);var s;for(u in n=null,i)if(!r.hasOwnProperty(u)&&i.hasOwnProperty(u)&&i[u]!=null){if(u===`style`){var c=i[u];for(s in c)c.hasOwnProperty(s)&&(n||={},n[s]=``)}else u!==`dangerouslySetInnerHTML`&&u!==`children`&&u!==`suppressContentEditableWarning`&&u!==`suppressHydrationWarning`&&u!==`autoFocus`&&(a.hasOwnProperty(u)?o||=[]:(o||=[]).push(u,null))}for(u in r){var l=r[u];if(c=i?.[u],r.hasOwnProperty(u)&&l!==c&&(l!=null||c!=null)){if(u===`style`){if(c){for(s in c)!c.hasOwnProperty(s)||l&&l.hasOwnProperty(s)||(n||={},n[s]=``);for(s in l)l.hasOwnProperty(s)&&c[s]!==l[s]&&(n||={},n[s]=l[s])}else n||(o||=[]).push(u,n),n=l}else u===`dangerouslySetInnerHTML`?(l=l?l.__html:void 0,c=c?c.__html:void 0,l!=null&&c!==l&&(o||=[]).push(u,l)):u===`children`?typeof l!=`string`&&typeof l!=`number`||(o||=[]).push(u,``+l):u!==`suppressContentEditableWarning`&&u!==`suppressHydrationWarning`&&(a.hasOwnProperty(u)?(l!=null&&u===`onScroll`&&nc(`scroll`,e),o||c===l||(o=[])):(o||=[]).push(u,l))}}n&&(o||=[]).push(`style`,n);var u=o;(t.updateQueue=u)&&(t.flags|=4)}},rg=function(e,t,n,r){n!==r&&(t.flags|=4)};function ig(e,t){if(!bu)switch(e.tailMode){case`hidden`:t=e.tail;for(var n=null;t!==null;)t.alternate!==null&&(n=t),t=t.sibling;n===null?e.tail=null:n.sibling=null;break;case`collapsed`:n=e.tail;for(var r=null;n!==null;)n.alternate!==null&&(r=n),n=n.sibling;r===null?t||e.tail===null?e.tail=null:e.tail.sibling=null:r.sibling=null}}function ag(e){var t=e.alternate!==null&&e.alternate.child===e.child,n=0,r=0;if(t)for(var i=e.child;i!==null;)n|=i.lanes|i.childLanes,r|=i.subtreeFlags&0xe00000,r|=i.flags&0xe00000,i.return=e,i=i.sibling;else for(i=e.child;i!==null;)n|=i.lanes|i.childLanes,r|=i.subtreeFlags,r|=i.flags,i.return=e,i=i.sibling;return e.subtreeFlags|=r,e.childLanes=n,t}function og(e,t,n){var i=t.pendingProps;switch(_u(t),t.tag){case 2:case 16:case 15:case 0:case 11:case 7:case 8:case 12:case 9:case 14:return ag(t),null;case 1:return xl(t.type)&&Sl(),ag(t),null;case 3:return i=t.stateNode,pf(),ml(vl),ml(_l),yf(),i.pendingContext&&(i.context=i.pendingContext,i.pendingContext=null),(e===null||e.child===null)&&(ed(t)?t.flags|=4:e===null||e.memoizedState.isDehydrated&&!(t.flags&256)||(t.flags|=1024,xu!==null&&(h1(xu),xu=null))),ag(t),null;case 5:hf(t);var o=df(uf.current);if(n=t.type,e!==null&&t.stateNode!=null)ng(e,t,n,i,o),e.ref!==t.ref&&(t.flags|=512,t.flags|=2097152);else{if(!i){if(t.stateNode===null)throw Error(r(166));return ag(t),null}if(e=df(cf.current),ed(t)){i=t.stateNode,n=t.type;var s=t.memoizedProps;switch(i[nl]=t,i[rl]=s,e=!!(t.mode&1),n){case`dialog`:nc(`cancel`,i),nc(`close`,i);break;case`iframe`:case`object`:case`embed`:nc(`load`,i);break;case`video`:case`audio`:for(o=0;o<Ts.length;o++)nc(Ts[o],i);break;case`source`:nc(`error`,i);break;case`img`:case`image`:case`link`:nc(`error`,i),nc(`load`,i);break;case`details`:nc(`toggle`,i);break;case`input`:ve(i,s),nc(`invalid`,i);break;case`select`:i._wrapperState={wasMultiple:!!s.multiple},nc(`invalid`,i);break;case`textarea`:Ee(i,s),nc(`invalid`,i)}for(var c in ft(n,s),o=null,s)if(s.hasOwnProperty(c)){var l=s[c];c===`children`?typeof l==`string`?i.textContent!==l&&(!0!==s.suppressHydrationWarning&&hc(i.textContent,l,e),o=[`children`,l]):typeof l==`number`&&i.textContent!==``+l&&(!0!==s.suppressHydrationWarning&&hc(i.textContent,l,e),o=[`children`,``+l]):a.hasOwnProperty(c)&&l!=null&&c===`onScroll`&&nc(`scroll`,i)}switch(n){case`input`:me(i),xe(i,s,!0);break;case`textarea`:me(i),tt(i);break;case`select`:case`option`:break;default:typeof s.onClick==`function`&&(i.onclick=gc)}i=o,t.updateQueue=i,i!==null&&(t.flags|=4)}else{c=o.nodeType===9?o:o.ownerDocument,e===`http://www.w3.org/1999/xhtml`&&(e=nt(n)),e===`http://www.w3.org/1999/xhtml`?n===`script`?(e=c.createElement(`div`),e.innerHTML=`<script><\/script>`,e=e.removeChild(e.firstChild)):typeof i.is==`string`?e=c.createElement(n,{is:i.is}):(e=c.createElement(n),n===`select`&&(c=e,i.multiple?c.multiple=!0:i.size&&(c.size=i.size))):e=c.createElementNS(e,n),e[nl]=t,e[rl]=i,tg(e,t,!1,!1),t.stateNode=e;e:{switch(c=pt(n,i),n){case`dialog`:nc(`cancel`,e),nc(`close`,e),o=i;break;case`iframe`:case`object`:case`embed`:nc(`load`,e),o=i;break;case`video`:case`audio`:for(o=0;o<Ts.length;o++)nc(Ts[o],e);o=i;break;case`source`:nc(`error`,e),o=i;break;case`img`:case`image`:case`link`:nc(`error`,e),nc(`load`,e),o=i;break;case`details`:nc(`toggle`,e),o=i;break;case`input`:ve(e,i),o=_e(e,i),nc(`invalid`,e);break;case`option`:o=i;break;case`select`:e._wrapperState={wasMultiple:!!i.multiple},o=A({},i,{value:void 0}),nc(`invalid`,e);break;case`textarea`:Ee(e,i),o=Te(e,i),nc(`invalid`,e);break;default:o=i}for(s in ft(n,o),l=o)if(l.hasOwnProperty(s)){var u=l[s];s===`style`?ut(e,u):s===`dangerouslySetInnerHTML`?(u=u?u.__html:void 0)!=null&&at(e,u):s===`children`?typeof u==`string`?(n!==`textarea`||u!==``)&&ot(e,u):typeof u==`number`&&ot(e,``+u):s!==`suppressContentEditableWarning`&&s!==`suppressHydrationWarning`&&s!==`autoFocus`&&(a.hasOwnProperty(s)?u!=null&&s===`onScroll`&&nc(`scroll`,e):u!=null&&v(e,s,u,c))}switch(n){case`input`:me(e),xe(e,i,!1);break;case`textarea`:me(e),tt(e);break;case`option`:i.value!=null&&e.setAttribute(`value`,``+fe(i.value));break;case`select`:e.multiple=!!i.multiple,(s=i.value)==null?i.defaultValue!=null&&we(e,!!i.multiple,i.defaultValue,!0):we(e,!!i.multiple,s,!1);break;default:typeof o.onClick==`function`&&(e.onclick=gc)}switch(n){case`button`:case`input`:case`select`:case`textarea`:i=!!i.autoFocus;break e;case`img`:i=!0;break e;default:i=!1}}i&&(t.flags|=4)}t.ref!==null&&(t.flags|=512,t.flags|=2097152)}return ag(t),null;case 6:if(e&&t.stateNode!=null)rg(e,t,e.memoizedProps,i);else{if(typeof i!=`string`&&t.stateNode===null)throw Error(r(166));if(n=df(uf.current),df(cf.current),ed(t)){if(i=t.stateNode,n=t.memoizedProps,i[nl]=t,(s=i.nodeValue!==n)&&(e=vu)!==null)switch(e.tag){case 3:hc(i.nodeValue,n,!!(e.mode&1));break;case 5:!0!==e.memoizedProps.suppressHydrationWarning&&hc(i.nodeValue,n,!!(e.mode&1))}s&&(t.flags|=4)}else i=(n.nodeType===9?n:n.ownerDocument).createTextNode(i),i[nl]=t,t.stateNode=i}return ag(t),null;case 13:if(ml(gf),i=t.memoizedState,e===null||e.memoizedState!==null&&e.memoizedState.dehydrated!==null){if(bu&&yu!==null&&t.mode&1&&!(t.flags&128))td(),nd(),t.flags|=98560,s=!1;else if(s=ed(t),i!==null&&i.dehydrated!==null){if(e===null){if(!s)throw Error(r(318));if(s=t.memoizedState,!(s=s===null?null:s.dehydrated))throw Error(r(317));s[nl]=t}else nd(),!(t.flags&128)&&(t.memoizedState=null),t.flags|=4;ag(t),s=!1}else xu!==null&&(h1(xu),xu=null),s=!0;if(!s)return t.flags&65536?t:null}return t.flags&128?(t.lanes=n,t):((i=i!==null)!=(e!==null&&e.memoizedState!==null)&&i&&(t.child.flags|=8192,t.mode&1&&(e===null||gf.current&1?__===0&&(__=3):w1())),t.updateQueue!==null&&(t.flags|=4),ag(t),null);case 4:return pf(),e===null&&ac(t.stateNode.containerInfo),ag(t),null;case 10:return gd(t.type._context),ag(t),null;case 17:return xl(t.type)&&Sl(),ag(t),null;case 19:if(ml(gf),(s=t.memoizedState)===null)return ag(t),null;if(i=!!(t.flags&128),(c=s.rendering)===null){if(i)ig(s,!1);else{if(__!==0||e!==null&&e.flags&128)for(e=t.child;e!==null;){if((c=_f(e))!==null){for(t.flags|=128,ig(s,!1),(i=c.updateQueue)!==null&&(t.updateQueue=i,t.flags|=4),t.subtreeFlags=0,i=n,n=t.child;n!==null;)s=n,e=i,s.flags&=0xe00002,(c=s.alternate)===null?(s.childLanes=0,s.lanes=e,s.child=null,s.subtreeFlags=0,s.memoizedProps=null,s.memoizedState=null,s.updateQueue=null,s.dependencies=null,s.stateNode=null):(s.childLanes=c.childLanes,s.lanes=c.lanes,s.child=c.child,s.subtreeFlags=0,s.deletions=null,s.memoizedProps=c.memoizedProps,s.memoizedState=c.memoizedState,s.updateQueue=c.updateQueue,s.type=c.type,e=c.dependencies,s.dependencies=e===null?null:{lanes:e.lanes,firstContext:e.firstContext}),n=n.sibling;return hl(gf,gf.current&1|2),t.child}e=e.sibling}s.tail!==null&&bn()>T_&&(t.flags|=128,i=!0,ig(s,!1),t.lanes=4194304)}}else{if(!i){if((e=_f(c))!==null){if(t.flags|=128,i=!0,(n=e.updateQueue)!==null&&(t.updateQueue=n,t.flags|=4),ig(s,!0),s.tail===null&&s.tailMode===`hidden`&&!c.alternate&&!bu)return ag(t),null}else 2*bn()-s.renderingStartTime>T_&&n!==0x40000000&&(t.flags|=128,i=!0,ig(s,!1),t.lanes=4194304)}s.isBackwards?(c.sibling=t.child,t.child=c):((n=s.last)===null?t.child=c:n.sibling=c,s.last=c)}return s.tail===null?(ag(t),null):(t=s.tail,s.rendering=t,s.tail=t.sibling,s.renderingStartTime=bn(),t.sibling=null,n=gf.current,hl(gf,i?n&1|2:n&1),t);case 22:case 23:return b1(),i=t.memoizedState!==null,e!==null&&e.memoizedState!==null!==i&&(t.flags|=8192),i&&t.mode&1?h_&0x40000000&&(ag(t),t.subtreeFlags&6&&(t.flags|=8192)):ag(t),null;case 24:case 25:return null}throw Error(r(156,t.tag))}function sg(e,t){switch(_u(t),t.tag){case 1:return xl(t.type)&&Sl(),(e=t.flags)&65536?(t.flags=e&-65537|128,t):null;case 3:return pf(),ml(vl),ml(_l),yf(),(e=t.flags)&65536&&!(e&128)?(t.flags=e&-65537|128,t):null;case 5:return hf(t),null;case 13:if(ml(gf),(e=t.memoizedState)!==null&&e.dehydrated!==null){if(t.alternate===null)throw Error(r(340));nd()}return(e=t.flags)&65536?(t.flags=e&-65537|128,t):null;case 19:return ml(gf),null;case 4:return pf(),null;case 10:return gd(t.type._context),null;case 22:case 23:return b1(),null;default:return null}}var cg=!1,lg=!1,ug=typeof WeakSet==`function`?WeakSet:Set,I=null;function dg(e,t){var n=e.ref;if(n!==null){if(typeof n==`function`)try{n(null)}catch(n){s0(e,t,n)}else n.current=null}}function fg(e,t,n){try{n()}catch(n){s0(e,t,n)}}var pg=!1;function mg(e,t,n){var r=t.updateQueue;if((r=r===null?null:r.lastEffect)!==null){var i=r=r.next;do{if((i.tag&e)===e){var a=i.destroy;i.destroy=void 0,a!==void 0&&fg(t,n,a)}i=i.next}while(i!==r)}}function hg(e,t){if(t=t.updateQueue,(t=t===null?null:t.lastEffect)!==null){var n=t=t.next;do{if((n.tag&e)===e){var r=n.create;n.destroy=r()}n=n.next}while(n!==t)}}function gg(e){var t=e.ref;if(t!==null){var n=e.stateNode;e.tag,e=n,typeof t==`function`?t(e):t.current=e}}function _g(e){var t=e.alternate;t!==null&&(e.alternate=null,_g(t)),e.child=null,e.deletions=null,e.sibling=null,e.tag===5&&(t=e.stateNode)!==null&&(delete t[nl],delete t[rl],delete t[al],delete t[ol],delete t[N]),e.stateNode=null,e.return=null,e.dependencies=null,e.memoizedProps=null,e.memoizedState=null,e.pendingProps=null,e.stateNode=null,e.updateQueue=null}function vg(e){return e.tag===5||e.tag===3||e.tag===4}function yg(e){e:for(;;){for(;e.sibling===null;){if(e.return===null||vg(e.return))return null;e=e.return}for(e.sibling.return=e.return,e=e.sibling;e.tag!==5&&e.tag!==6&&e.tag!==18;){if(e.flags&2||e.child===null||e.tag===4)continue e;e.child.return=e,e=e.child}if(!(e.flags&2))return e.stateNode}}function bg(e,t,n){var r=e.tag;if(r===5||r===6)e=e.stateNode,t?n.nodeType===8?n.parentNode.insertBefore(e,t):n.insertBefore(e,t):(n.nodeType===8?(t=n.parentNode).insertBefore(e,n):(t=n).appendChild(e),(n=n._reactRootContainer)!=null||t.onclick!==null||(t.onclick=gc));else if(r!==4&&(e=e.child)!==null)for(bg(e,t,n),e=e.sibling;e!==null;)bg(e,t,n),e=e.sibling}function xg(e,t,n){var r=e.tag;if(r===5||r===6)e=e.stateNode,t?n.insertBefore(e,t):n.appendChild(e);else if(r!==4&&(e=e.child)!==null)for(xg(e,t,n),e=e.sibling;e!==null;)xg(e,t,n),e=e.sibling}var Sg=null,Cg=!1;function wg(e,t,n){for(n=n.child;n!==null;)Tg(e,t,n),n=n.sibling}function Tg(e,t,n){if(tr&&typeof tr.onCommitFiberUnmount==`function`)try{tr.onCommitFiberUnmount(er,n)}catch{}switch(n.tag){case 5:lg||dg(n,t);case 6:var r=Sg,i=Cg;Sg=null,wg(e,t,n),Sg=r,Cg=i,Sg!==null&&(Cg?(e=Sg,n=n.stateNode,e.nodeType===8?e.parentNode.removeChild(n):e.removeChild(n)):Sg.removeChild(n.stateNode));break;case 18:Sg!==null&&(Cg?(e=Sg,n=n.stateNode,e.nodeType===8?Tc(e.parentNode,n):e.nodeType===1&&Tc(e,n),di(e)):Tc(Sg,n.stateNode));break;case 4:r=Sg,i=Cg,Sg=n.stateNode.containerInfo,Cg=!0,wg(e,t,n),Sg=r,Cg=i;break;case 0:case 11:case 14:case 15:if(!lg&&(r=n.updateQueue)!==null&&(r=r.lastEffect)!==null){i=r=r.next;do{var a=i,o=a.destroy;a=a.tag,o!==void 0&&(a&2||a&4)&&fg(n,t,o),i=i.next}while(i!==r)}wg(e,t,n);break;case 1:if(!lg&&(dg(n,t),typeof(r=n.stateNode).componentWillUnmount==`function`))try{r.props=n.memoizedProps,r.state=n.memoizedState,r.componentWillUnmount()}catch(e){s0(n,t,e)}wg(e,t,n);break;case 21:wg(e,t,n);break;case 22:n.mode&1?(lg=(r=lg)||n.memoizedState!==null,wg(e,t,n),lg=r):wg(e,t,n);break;default:wg(e,t,n)}}function Eg(e){var t=e.updateQueue;if(t!==null){e.updateQueue=null;var n=e.stateNode;n===null&&(n=e.stateNode=new ug),t.forEach(function(t){var r=d0.bind(null,e,t);n.has(t)||(n.add(t),t.then(r,r))})}}function e_(e,t){var n=t.deletions;if(n!==null)for(var i=0;i<n.length;i++){var a=n[i];try{var o=e,s=t,c=s;e:for(;c!==null;){switch(c.tag){case 5:Sg=c.stateNode,Cg=!1;break e;case 3:case 4:Sg=c.stateNode.containerInfo,Cg=!0;break e}c=c.return}if(Sg===null)throw Error(r(160));Tg(o,s,a),Sg=null,Cg=!1;var l=a.alternate;l!==null&&(l.return=null),a.return=null}catch(e){s0(a,t,e)}}if(t.subtreeFlags&12854)for(t=t.child;t!==null;)t_(t,e),t=t.sibling}function t_(e,t){var n=e.alternate,i=e.flags;switch(e.tag){case 0:case 11:case 14:case 15:if(e_(t,e),n_(e),i&4){try{mg(3,e,e.return),hg(3,e)}catch(t){s0(e,e.return,t)}try{mg(5,e,e.return)}catch(t){s0(e,e.return,t)}}break;case 1:e_(t,e),n_(e),i&512&&n!==null&&dg(n,n.return);break;case 5:if(e_(t,e),n_(e),i&512&&n!==null&&dg(n,n.return),e.flags&32){var a=e.stateNode;try{ot(a,``)}catch(t){s0(e,e.return,t)}}if(i&4&&(a=e.stateNode)!=null){var o=e.memoizedProps,s=n===null?o:n.memoizedProps,c=e.type,l=e.updateQueue;if(e.updateQueue=null,l!==null)try{c===`input`&&o.type===`radio`&&o.name!=null&&ye(a,o),pt(c,s);var u=pt(c,o);for(s=0;s<l.length;s+=2){var d=l[s],f=l[s+1];d===`style`?ut(a,f):d===`dangerouslySetInnerHTML`?at(a,f):d===`children`?ot(a,f):v(a,d,f,u)}switch(c){case`input`:be(a,o);break;case`textarea`:et(a,o);break;case`select`:var p=a._wrapperState.wasMultiple;a._wrapperState.wasMultiple=!!o.multiple;var m=o.value;m==null?p!==!!o.multiple&&(o.defaultValue==null?we(a,!!o.multiple,o.multiple?[]:``,!1):we(a,!!o.multiple,o.defaultValue,!0)):we(a,!!o.multiple,m,!1)}a[rl]=o}catch(t){s0(e,e.return,t)}}break;case 6:if(e_(t,e),n_(e),i&4){if(e.stateNode===null)throw Error(r(162));a=e.stateNode,o=e.memoizedProps;try{a.nodeValue=o}catch(t){s0(e,e.return,t)}}break;case 3:if(e_(t,e),n_(e),i&4&&n!==null&&n.memoizedState.isDehydrated)try{di(t.containerInfo)}catch(t){s0(e,e.return,t)}break;case 4:e_(t,e),n_(e);break;case 13:e_(t,e),n_(e),(a=e.child).flags&8192&&(o=a.memoizedState!==null,a.stateNode.isHidden=o,!o||a.alternate!==null&&a.alternate.memoizedState!==null||(w_=bn())),i&4&&Eg(e);break;case 22:if(d=n!==null&&n.memoizedState!==null,e.mode&1?(lg=(u=lg)||d,e_(t,e),lg=u):e_(t,e),n_(e),i&8192){if(u=e.memoizedState!==null,(e.stateNode.isHidden=u)&&!d&&e.mode&1)for(I=e,d=e.child;d!==null;){for(f=I=d;I!==null;){switch(p=I,m=p.child,p.tag){case 0:case 11:case 14:case 15:mg(4,p,p.return);break;case 1:dg(p,p.return);var h=p.stateNode;if(typeof h.componentWillUnmount==`function`){i=p,n=p.return;try{t=i,h.props=t.memoizedProps,h.state=t.memoizedState,h.componentWillUnmount()}catch(e){s0(i,n,e)}}break;case 5:dg(p,p.return);break;case 22:if(p.memoizedState!==null){a_(f);continue}}m===null?a_(f):(m.return=p,I=m)}d=d.sibling}e:for(d=null,f=e;;){if(f.tag===5){if(d===null){d=f;try{a=f.stateNode,u?typeof(o=a.style).setProperty==`function`?o.setProperty(`display`,`none`,`important`):o.display=`none`:(c=f.stateNode,l=f.memoizedProps.style,s=l!=null&&l.hasOwnProperty(`display`)?l.display:null,c.style.display=lt(`display`,s))}catch(t){s0(e,e.return,t)}}}else if(f.tag===6){if(d===null)try{f.stateNode.nodeValue=u?``:f.memoizedProps}catch(t){s0(e,e.return,t)}}else if((f.tag!==22&&f.tag!==23||f.memoizedState===null||f===e)&&f.child!==null){f.child.return=f,f=f.child;continue}if(f===e)break;for(;f.sibling===null;){if(f.return===null||f.return===e)break e;d===f&&(d=null),f=f.return}d===f&&(d=null),f.sibling.return=f.return,f=f.sibling}}break;case 19:e_(t,e),n_(e),i&4&&Eg(e);break;case 21:break;default:e_(t,e),n_(e)}}function n_(e){var t=e.flags;if(t&2){try{e:{for(var n=e.return;n!==null;){if(vg(n)){var i=n;break e}n=n.return}throw Error(r(160))}switch(i.tag){case 5:var a=i.stateNode;i.flags&32&&(ot(a,``),i.flags&=-33),xg(e,yg(e),a);break;case 3:case 4:var o=i.stateNode.containerInfo;bg(e,yg(e),o);break;default:throw Error(r(161))}}catch(t){s0(e,e.return,t)}e.flags&=-3}t&4096&&(e.flags&=-4097)}function r_(e,t,n){for(var r=!!(e.mode&1);I!==null;){var i=I,a=i.child;if(i.tag===22&&r){var o=i.memoizedState!==null||cg;if(!o){var s=i.alternate,c=s!==null&&s.memoizedState!==null||lg;s=cg;var l=lg;if(cg=o,(lg=c)&&!l)for(I=i;I!==null;)o=I,c=o.child,o.tag===22&&o.memoizedState!==null||c===null?o_(i):(c.return=o,I=c);for(;a!==null;)I=a,r_(a,t,n),a=a.sibling;I=i,cg=s,lg=l}i_(e,t,n)}else i.subtreeFlags&8772&&a!==null?(a.return=i,I=a):i_(e,t,n)}}function i_(e){for(;I!==null;){var t=I;if(t.flags&8772){var n=t.alternate;try{if(t.flags&8772)switch(t.tag){case 0:case 11:case 15:lg||hg(5,t);break;case 1:var i=t.stateNode;if(t.flags&4&&!lg){if(n===null)i.componentDidMount();else{var a=t.elementType===t.type?n.memoizedProps:_m(t.type,n.memoizedProps);i.componentDidUpdate(a,n.memoizedState,i.__reactInternalSnapshotBeforeUpdate)}}var o=t.updateQueue;o!==null&&of(t,o,i);break;case 3:var s=t.updateQueue;if(s!==null){if(n=null,t.child!==null)switch(t.child.tag){case 5:case 1:n=t.child.stateNode}of(t,s,n)}break;case 5:var c=t.stateNode;if(n===null&&t.flags&4){n=c;var l=t.memoizedProps;switch(t.type){case`button`:case`input`:case`select`:case`textarea`:l.autoFocus&&n.focus();break;case`img`:l.src&&(n.src=l.src)}}break;case 6:case 4:case 12:break;case 13:if(t.memoizedState===null){var u=t.alternate;if(u!==null){var d=u.memoizedState;if(d!==null){var f=d.dehydrated;f!==null&&di(f)}}}break;case 19:case 17:case 21:case 22:case 23:case 25:break;default:throw Error(r(163))}lg||t.flags&512&&gg(t)}catch(e){s0(t,t.return,e)}}if(t===e){I=null;break}if((n=t.sibling)!==null){n.return=t.return,I=n;break}I=t.return}}function a_(e){for(;I!==null;){var t=I;if(t===e){I=null;break}var n=t.sibling;if(n!==null){n.return=t.return,I=n;break}I=t.return}}function o_(e){for(;I!==null;){var t=I;try{switch(t.tag){case 0:case 11:case 15:var n=t.return;try{hg(4,t)}catch(e){s0(t,n,e)}break;case 1:var r=t.stateNode;if(typeof r.componentDidMount==`function`){var i=t.return;try{r.componentDidMount()}catch(e){s0(t,i,e)}}var a=t.return;try{gg(t)}catch(e){s0(t,a,e)}break;case 5:var o=t.return;try{gg(t)}catch(e){s0(t,o,e)}}}catch(e){s0(t,t.return,e)}if(t===e){I=null;break}var s=t.sibling;if(s!==null){s.return=t.return,I=s;break}I=t.return}}var s_=Math.ceil,c_=y.ReactCurrentDispatcher,l_=y.ReactCurrentOwner,u_=y.ReactCurrentBatchConfig,d_=0,f_=null,p_=null,m_=0,h_=0,g_=pl(0),__=0,v_=null,y_=0,b_=0,x_=0,S_=null,C_=null,w_=0,T_=1/0,E_=null,e1=!1,t1=null,n1=null,r1=!1,i1=null,a1=0,o1=0,s1=null,c1=-1,l1=0;function u1(){return d_&6?bn():c1===-1?c1=bn():c1}function d1(e){return e.mode&1?d_&2&&m_!==0?m_&-m_:id.transition===null?(e=hr)===0?(e=window.event,e=e===void 0?16:yi(e.type)):e:(l1===0&&(l1=dr()),l1):1}function L(e,t,n,i){if(50<o1)throw o1=0,s1=null,Error(r(185));pr(e,n,i),d_&2&&e===f_||(e===f_&&(!(d_&2)&&(b_|=n),__===4&&g1(e,m_)),f1(e,i),n===1&&d_===0&&!(t.mode&1)&&(T_=bn()+500,tu&&iu()))}function f1(e,t){var n=e.callbackNode;(function(e,t){for(var n=e.suspendedLanes,r=e.pingedLanes,i=e.expirationTimes,a=e.pendingLanes;0<a;){var o=31-nr(a),s=1<<o,c=i[o];c===-1?((s&n)===0||(s&r)!==0)&&(i[o]=lr(s,t)):c<=t&&(e.expiredLanes|=s),a&=~s}})(e,t);var r=cr(e,e===f_?m_:0);if(r===0)n!==null&&_n(n),e.callbackNode=null,e.callbackPriority=0;else if(t=r&-r,e.callbackPriority!==t){if(n!=null&&_n(n),t===1)e.tag===0?function(e){tu=!0,ru(e)}(_1.bind(null,e)):ru(_1.bind(null,e)),Cc(function(){!(d_&6)&&iu()}),n=null;else{switch(gr(r)){case 1:n=Sn;break;case 4:n=Cn;break;case 16:n=wn;break;case 536870912:n=En;break;default:n=wn}n=p0(n,p1.bind(null,e))}e.callbackPriority=t,e.callbackNode=n}}function p1(e,t){if(c1=-1,l1=0,d_&6)throw Error(r(327));var n=e.callbackNode;if(a0()&&e.callbackNode!==n)return null;var i=cr(e,e===f_?m_:0);if(i===0)return null;if(i&30||(i&e.expiredLanes)!==0||t)t=T1(e,i);else{t=i;var a=d_;d_|=2;var o=C1();(f_!==e||m_!==t)&&(E_=null,T_=bn()+500,x1(e,t));do try{e0();break}catch(t){S1(e,t)}while(1);hd(),c_.current=o,d_=a,p_===null?(f_=null,m_=0,t=__):t=0}if(t!==0){if(t===2&&(a=ur(e))!==0&&(i=a,t=m1(e,a)),t===1)throw n=v_,x1(e,0),g1(e,i),f1(e,bn()),n;if(t===6)g1(e,i);else{if(a=e.current.alternate,!(i&30)&&!function(e){for(var t=e;;){if(t.flags&16384){var n=t.updateQueue;if(n!==null&&(n=n.stores)!==null)for(var r=0;r<n.length;r++){var i=n[r],a=i.getSnapshot;i=i.value;try{if(!Eo(a(),i))return!1}catch{return!1}}}if(n=t.child,t.subtreeFlags&16384&&n!==null)n.return=t,t=n;else{if(t===e)break;for(;t.sibling===null;){if(t.return===null||t.return===e)return!0;t=t.return}t.sibling.return=t.return,t=t.sibling}}return!0}(a)&&((t=T1(e,i))===2&&(o=ur(e))!==0&&(i=o,t=m1(e,o)),t===1))throw n=v_,x1(e,0),g1(e,i),f1(e,bn()),n;switch(e.finishedWork=a,e.finishedLanes=i,t){case 0:case 1:throw Error(r(345));case 2:r0(e,C_,E_);break;case 3:if(g1(e,i),(i&0x7c00000)===i&&(t=w_+500-bn(),10<t)){if(cr(e,0)!==0)break;if(((a=e.suspendedLanes)&i)!==i){u1(),e.pingedLanes|=e.suspendedLanes&a;break}e.timeoutHandle=bc(r0.bind(null,e,C_,E_),t);break}r0(e,C_,E_);break;case 4:if(g1(e,i),(i&4194240)===i)break;for(t=e.eventTimes,a=-1;0<i;){var s=31-nr(i);o=1<<s,(s=t[s])>a&&(a=s),i&=~o}if(i=a,i=bn()-i,i=(120>i?120:480>i?480:1080>i?1080:1920>i?1920:3e3>i?3e3:4320>i?4320:1960*s_(i/1960))-i,10<i){e.timeoutHandle=bc(r0.bind(null,e,C_,E_),i);break}r0(e,C_,E_);break;case 5:r0(e,C_,E_);break;default:throw Error(r(329))}}}return f1(e,bn()),e.callbackNode===n?p1.bind(null,e):null}function m1(e,t){var n=S_;return e.current.memoizedState.isDehydrated&&(x1(e,t).flags|=256),(e=T1(e,t))!==2&&(t=C_,C_=n,t!==null&&h1(t)),e}function h1(e){C_===null?C_=e:C_.push.apply(C_,e)}function g1(e,t){for(t&=~x_,t&=~b_,e.suspendedLanes|=t,e.pingedLanes&=~t,e=e.expirationTimes;0<t;){var n=31-nr(t),r=1<<n;e[n]=-1,t&=~r}}function _1(e){if(d_&6)throw Error(r(327));a0();var t=cr(e,0);if(!(t&1))return f1(e,bn()),null;var n=T1(e,t);if(e.tag!==0&&n===2){var i=ur(e);i!==0&&(t=i,n=m1(e,i))}if(n===1)throw n=v_,x1(e,0),g1(e,t),f1(e,bn()),n;if(n===6)throw Error(r(345));return e.finishedWork=e.current.alternate,e.finishedLanes=t,r0(e,C_,E_),f1(e,bn()),null}function v1(e,t){var n=d_;d_|=1;try{return e(t)}finally{(d_=n)===0&&(T_=bn()+500,tu&&iu())}}function y1(e){i1!==null&&i1.tag===0&&!(d_&6)&&a0();var t=d_;d_|=1;var n=u_.transition,r=hr;try{if(u_.transition=null,hr=1,e)return e()}finally{hr=r,u_.transition=n,!((d_=t)&6)&&iu()}}function b1(){h_=g_.current,ml(g_)}function x1(e,t){e.finishedWork=null,e.finishedLanes=0;var n=e.timeoutHandle;if(n!==-1&&(e.timeoutHandle=-1,xc(n)),p_!==null)for(n=p_.return;n!==null;){var r=n;switch(_u(r),r.tag){case 1:(r=r.type.childContextTypes)!=null&&Sl();break;case 3:pf(),ml(vl),ml(_l),yf();break;case 5:hf(r);break;case 4:pf();break;case 13:case 19:ml(gf);break;case 10:gd(r.type._context);break;case 22:case 23:b1()}n=n.return}if(f_=e,p_=e=v0(e.current,null),m_=h_=t,__=0,v_=null,x_=b_=y_=0,C_=S_=null,bd!==null){for(t=0;t<bd.length;t++)if(n=bd[t],(r=n.interleaved)!==null){n.interleaved=null;var i=r.next,a=n.pending;if(a!==null){var o=a.next;a.next=i,r.next=o}n.pending=r}bd=null}return e}function S1(e,t){do{var n=p_;try{if(hd(),bf.current=pm,Ef){for(var i=Cf.memoizedState;i!==null;){var a=i.queue;a!==null&&(a.pending=null),i=i.next}Ef=!1}if(Sf=0,Tf=wf=Cf=null,ep=!1,P=0,l_.current=null,n===null||n.return===null){__=1,v_=t,p_=null;break}e:{var o=e,s=n.return,c=n,l=t;if(t=m_,c.flags|=32768,typeof l==`object`&&l&&typeof l.then==`function`){var u=l,d=c,f=d.tag;if(!(d.mode&1)&&(f===0||f===11||f===15)){var p=d.alternate;p?(d.updateQueue=p.updateQueue,d.memoizedState=p.memoizedState,d.lanes=p.lanes):(d.updateQueue=null,d.memoizedState=null)}var m=ih(s);if(m!==null){m.flags&=-257,ah(m,s,c,o,t),m.mode&1&&rh(o,u,t),t=m,l=u;var h=t.updateQueue;if(h===null){var g=new Set;g.add(l),t.updateQueue=g}else h.add(l);break e}if(!(t&1)){rh(o,u,t),w1();break e}l=Error(r(426))}else if(bu&&c.mode&1){var _=ih(s);if(_!==null){!(_.flags&65536)&&(_.flags|=256),ah(_,s,c,o,t),rd(wm(l,c));break e}}o=l=wm(l,c),__!==4&&(__=2),S_===null?S_=[o]:S_.push(o),o=s;do{switch(o.tag){case 3:o.flags|=65536,t&=-t,o.lanes|=t;var v=th(o,l,t);rf(o,v);break e;case 1:c=l;var y=o.type,b=o.stateNode;if(!(o.flags&128)&&(typeof y.getDerivedStateFromError==`function`||b!==null&&typeof b.componentDidCatch==`function`&&(n1===null||!n1.has(b)))){o.flags|=65536,t&=-t,o.lanes|=t;var x=nh(o,c,t);rf(o,x);break e}}o=o.return}while(o!==null)}n0(n)}catch(e){t=e,p_===n&&n!==null&&(p_=n=n.return);continue}break}while(1)}function C1(){var e=c_.current;return c_.current=pm,e===null?pm:e}function w1(){(__===0||__===3||__===2)&&(__=4),f_===null||!(y_&0xfffffff)&&!(b_&0xfffffff)||g1(f_,m_)}function T1(e,t){var n=d_;d_|=2;var i=C1();(f_!==e||m_!==t)&&(E_=null,x1(e,t));do try{E1();break}catch(t){S1(e,t)}while(1);if(hd(),d_=n,c_.current=i,p_!==null)throw Error(r(261));return f_=null,m_=0,__}function E1(){for(;p_!==null;)t0(p_)}function e0(){for(;p_!==null&&!vn();)t0(p_)}function t0(e){var t=f0(e.alternate,e,h_);e.memoizedProps=e.pendingProps,t===null?n0(e):p_=t,l_.current=null}function n0(e){var t=e;do{var n=t.alternate;if(e=t.return,t.flags&32768){if((n=sg(n,t))!==null){n.flags&=32767,p_=n;return}if(e!==null)e.flags|=32768,e.subtreeFlags=0,e.deletions=null;else{__=6,p_=null;return}}else if((n=og(n,t,h_))!==null){p_=n;return}if((t=t.sibling)!==null){p_=t;return}p_=t=e}while(t!==null);__===0&&(__=5)}function r0(e,t,n){var r=hr,i=u_.transition;try{u_.transition=null,hr=1,i0(e,t,n,r)}finally{u_.transition=i,hr=r}return null}function i0(e,t,n,i){do a0();while(i1!==null);if(d_&6)throw Error(r(327));n=e.finishedWork;var a=e.finishedLanes;if(n===null)return null;if(e.finishedWork=null,e.finishedLanes=0,n===e.current)throw Error(r(177));e.callbackNode=null,e.callbackPriority=0;var o=n.lanes|n.childLanes;if(function(e,t){var n=e.pendingLanes&~t;e.pendingLanes=t,e.suspendedLanes=0,e.pingedLanes=0,e.expiredLanes&=t,e.mutableReadLanes&=t,e.entangledLanes&=t,t=e.entanglements;var r=e.eventTimes;for(e=e.expirationTimes;0<n;){var i=31-nr(n),a=1<<i;t[i]=0,r[i]=-1,e[i]=-1,n&=~a}}(e,o),e===f_&&(p_=f_=null,m_=0),!(n.subtreeFlags&2064)&&!(n.flags&2064)||r1||(r1=!0,p0(wn,function(){return a0(),null})),o=!!(n.flags&15990),n.subtreeFlags&15990||o){o=u_.transition,u_.transition=null;var s=hr;hr=1;var c=d_;d_|=4,l_.current=null,function(e,t){if(_c=pi,e=is(),as(e)){if(`selectionStart`in e)var n={start:e.selectionStart,end:e.selectionEnd};else e:{n=(n=e.ownerDocument)&&n.defaultView||window;var i=n.getSelection&&n.getSelection();if(i&&i.rangeCount!==0){n=i.anchorNode;var a=i.anchorOffset,o=i.focusNode;i=i.focusOffset;try{n.nodeType,o.nodeType}catch{n=null;break e}var s=0,c=-1,l=-1,u=0,d=0,f=e,p=null;t:for(;;){for(var m;f!==n||a!==0&&f.nodeType!==3||(c=s+a),f!==o||i!==0&&f.nodeType!==3||(l=s+i),f.nodeType===3&&(s+=f.nodeValue.length),(m=f.firstChild)!==null;)p=f,f=m;for(;;){if(f===e)break t;if(p===n&&++u===a&&(c=s),p===o&&++d===i&&(l=s),(m=f.nextSibling)!==null)break;f=p,p=f.parentNode}f=m}n=c===-1||l===-1?null:{start:c,end:l}}else n=null}n||={start:0,end:0}}else n=null;for(vc={focusedElem:e,selectionRange:n},pi=!1,I=t;I!==null;)if(t=I,e=t.child,t.subtreeFlags&1028&&e!==null)e.return=t,I=e;else for(;I!==null;){t=I;try{var h=t.alternate;if(t.flags&1024)switch(t.tag){case 0:case 11:case 15:break;case 1:if(h!==null){var g=h.memoizedProps,_=h.memoizedState,v=t.stateNode;v.__reactInternalSnapshotBeforeUpdate=v.getSnapshotBeforeUpdate(t.elementType===t.type?g:_m(t.type,g),_)}break;case 3:var y=t.stateNode.containerInfo;y.nodeType===1?y.textContent=``:y.nodeType===9&&y.documentElement&&y.removeChild(y.documentElement);break;case 5:case 6:case 4:case 17:break;default:throw Error(r(163))}}catch(e){s0(t,t.return,e)}if((e=t.sibling)!==null){e.return=t.return,I=e;break}I=t.return}return h=pg,pg=!1,h}(e,n),t_(n,e),function(e){var t=is(),n=e.focusedElem,r=e.selectionRange;if(t!==n&&n&&n.ownerDocument&&rs(n.ownerDocument.documentElement,n)){if(r!==null&&as(n)){if(t=r.start,(e=r.end)===void 0&&(e=t),`selectionStart`in n)n.selectionStart=t,n.selectionEnd=Math.min(e,n.value.length);else if((e=(t=n.ownerDocument||document)&&t.defaultView||window).getSelection){e=e.getSelection();var i=n.textContent.length,a=Math.min(r.start,i);r=r.end===void 0?a:Math.min(r.end,i),!e.extend&&a>r&&(i=r,r=a,a=i),i=ns(n,a);var o=ns(n,r);i&&o&&(e.rangeCount!==1||e.anchorNode!==i.node||e.anchorOffset!==i.offset||e.focusNode!==o.node||e.focusOffset!==o.offset)&&((t=t.createRange()).setStart(i.node,i.offset),e.removeAllRanges(),a>r?(e.addRange(t),e.extend(o.node,o.offset)):(t.setEnd(o.node,o.offset),e.addRange(t)))}}for(t=[],e=n;e=e.parentNode;)e.nodeType===1&&t.push({element:e,left:e.scrollLeft,top:e.scrollTop});for(typeof n.focus==`function`&&n.focus(),n=0;n<t.length;n++)e=t[n],e.element.scrollLeft=e.left,e.element.scrollTop=e.top}}(vc),pi=!!_c,vc=_c=null,e.current=n,function(e,t,n){I=e,r_(e,t,n)}(n,e,a),yn(),d_=c,hr=s,u_.transition=o}else e.current=n;if(r1&&(r1=!1,i1=e,a1=a),(o=e.pendingLanes)===0&&(n1=null),function(e){if(tr&&typeof tr.onCommitFiberRoot==`function`)try{tr.onCommitFiberRoot(er,e,void 0,(e.current.flags&128)==128)}catch{}}(n.stateNode,i),f1(e,bn()),t!==null)for(i=e.onRecoverableError,n=0;n<t.length;n++)a=t[n],i(a.value,{componentStack:a.stack,digest:a.digest});if(e1)throw e1=!1,e=t1,t1=null,e;return a1&1&&e.tag!==0&&a0(),(o=e.pendingLanes)&1?e===s1?o1++:(o1=0,s1=e):o1=0,iu(),null}function a0(){if(i1!==null){var e=gr(a1),t=u_.transition,n=hr;try{if(u_.transition=null,hr=16>e?16:e,i1===null)var i=!1;else{if(e=i1,i1=null,a1=0,d_&6)throw Error(r(331));var a=d_;for(d_|=4,I=e.current;I!==null;){var o=I,s=o.child;if(I.flags&16){var c=o.deletions;if(c!==null){for(var l=0;l<c.length;l++){var u=c[l];for(I=u;I!==null;){var d=I;switch(d.tag){case 0:case 11:case 15:mg(8,d,o)}var f=d.child;if(f!==null)f.return=d,I=f;else for(;I!==null;){d=I;var p=d.sibling,m=d.return;if(_g(d),d===u){I=null;break}if(p!==null){p.return=m,I=p;break}I=m}}}var h=o.alternate;if(h!==null){var g=h.child;if(g!==null){h.child=null;do{var _=g.sibling;g.sibling=null,g=_}while(g!==null)}}I=o}}if(o.subtreeFlags&2064&&s!==null)s.return=o,I=s;else for(;I!==null;){if((o=I).flags&2048)switch(o.tag){case 0:case 11:case 15:mg(9,o,o.return)}var v=o.sibling;if(v!==null){v.return=o.return,I=v;break}I=o.return}}var y=e.current;for(I=y;I!==null;){s=I;var b=s.child;if(s.subtreeFlags&2064&&b!==null)b.return=s,I=b;else for(s=y;I!==null;){if((c=I).flags&2048)try{switch(c.tag){case 0:case 11:case 15:hg(9,c)}}catch(e){s0(c,c.return,e)}if(c===s){I=null;break}var x=c.sibling;if(x!==null){x.return=c.return,I=x;break}I=c.return}}if(d_=a,iu(),tr&&typeof tr.onPostCommitFiberRoot==`function`)try{tr.onPostCommitFiberRoot(er,e)}catch{}i=!0}return i}finally{hr=n,u_.transition=t}}return!1}function o0(e,t,n){t=wm(n,t),t=th(e,t,1),e=tf(e,t,1),t=u1(),e!==null&&(pr(e,1,t),f1(e,t))}function s0(e,t,n){if(e.tag===3)o0(e,e,n);else for(;t!==null;){if(t.tag===3){o0(t,e,n);break}if(t.tag===1){var r=t.stateNode;if(typeof t.type.getDerivedStateFromError==`function`||typeof r.componentDidCatch==`function`&&(n1===null||!n1.has(r))){e=wm(n,e),e=nh(t,e,1),t=tf(t,e,1),e=u1(),t!==null&&(pr(t,1,e),f1(t,e));break}}t=t.return}}function c0(e,t,n){var r=e.pingCache;r!==null&&r.delete(t),t=u1(),e.pingedLanes|=e.suspendedLanes&n,f_===e&&(m_&n)===n&&(__===4||__===3&&(m_&0x7c00000)===m_&&500>bn()-w_?x1(e,0):x_|=n),f1(e,t)}function l0(e,t){t===0&&(e.mode&1?(t=or,!((or<<=1)&0x7c00000)&&(or=4194304)):t=1);var n=u1();(e=Cd(e,t))!==null&&(pr(e,t,n),f1(e,n))}function u0(e){var t=e.memoizedState,n=0;t!==null&&(n=t.retryLane),l0(e,n)}function d0(e,t){var n=0;switch(e.tag){case 13:var i=e.stateNode,a=e.memoizedState;a!==null&&(n=a.retryLane);break;case 19:i=e.stateNode;break;default:throw Error(r(314))}i!==null&&i.delete(t),l0(e,n)}var f0=function(e,t,n){if(e!==null){if(e.memoizedProps!==t.pendingProps||vl.current)sh=!0;else{if((e.lanes&n)===0&&!(t.flags&128))return sh=!1,function(e,t,n){switch(t.tag){case 3:gh(t),nd();break;case 5:mf(t);break;case 1:xl(t.type)&&Tl(t);break;case 4:ff(t,t.stateNode.containerInfo);break;case 10:var r=t.type._context,i=t.memoizedProps.value;hl(dd,r._currentValue),r._currentValue=i;break;case 13:if((r=t.memoizedState)!==null)return r.dehydrated===null?(n&t.child.childLanes)===0?(hl(gf,gf.current&1),(e=eg(e,t,n))===null?null:e.sibling):bh(e,t,n):(hl(gf,gf.current&1),t.flags|=128,null);hl(gf,gf.current&1);break;case 19:if(r=(n&t.childLanes)!==0,e.flags&128){if(r)return Th(e,t,n);t.flags|=128}if((i=t.memoizedState)!==null&&(i.rendering=null,i.tail=null,i.lastEffect=null),hl(gf,gf.current),r)break;return null;case 22:case 23:return t.lanes=0,dh(e,t,n)}return eg(e,t,n)}(e,t,n);sh=!!(e.flags&131072)}}else sh=!1,bu&&t.flags&1048576&&hu(t,cu,t.index);switch(t.lanes=0,t.tag){case 2:var i=t.type;Eh(e,t),e=t.pendingProps;var a=bl(t,_l.current);vd(t,n),a=ip(null,t,i,e,a,n);var o=ap();return t.flags|=1,typeof a==`object`&&a&&typeof a.render==`function`&&a.$$typeof===void 0?(t.tag=1,t.memoizedState=null,t.updateQueue=null,xl(i)?(o=!0,Tl(t)):o=!1,t.memoizedState=a.state!==null&&a.state!==void 0?a.state:null,Td(t),a.updater=ym,t.stateNode=a,a._reactInternals=t,Cm(t,i,e,n),t=hh(null,t,i,!0,o,n)):(t.tag=0,bu&&o&&gu(t),F(null,t,a,n),t=t.child),t;case 16:i=t.elementType;e:{switch(Eh(e,t),e=t.pendingProps,a=i._init,i=a(i._payload),t.type=i,a=t.tag=_0(i),e=_m(i,e),a){case 0:t=ph(null,t,i,e,n);break e;case 1:t=mh(null,t,i,e,n);break e;case 11:t=ch(null,t,i,e,n);break e;case 14:t=lh(null,t,i,_m(i.type,e),n);break e}throw Error(r(306,i,``))}return t;case 0:return i=t.type,a=t.pendingProps,a=t.elementType===i?a:_m(i,a),ph(e,t,i,a,n);case 1:return i=t.type,a=t.pendingProps,a=t.elementType===i?a:_m(i,a),mh(e,t,i,a,n);case 3:e:{if(gh(t),e===null)throw Error(r(387));i=t.pendingProps,o=t.memoizedState,a=o.element,Ed(e,t),af(t,i,null,n);var s=t.memoizedState;if(i=s.element,o.isDehydrated){if(o={element:i,isDehydrated:!1,cache:s.cache,pendingSuspenseBoundaries:s.pendingSuspenseBoundaries,transitions:s.transitions},t.updateQueue.baseState=o,t.memoizedState=o,t.flags&256){a=wm(Error(r(423)),t),t=_h(e,t,i,n,a);break e}if(i!==a){a=wm(Error(r(424)),t),t=_h(e,t,i,n,a);break e}for(yu=Ec(t.stateNode.containerInfo.firstChild),vu=t,bu=!0,xu=null,n=ud(t,null,i,n),t.child=n;n;)n.flags=n.flags&-3|4096,n=n.sibling}else{if(nd(),i===a){t=eg(e,t,n);break e}F(e,t,i,n)}t=t.child}return t;case 5:return mf(t),e===null&&Tu(t),i=t.type,a=t.pendingProps,o=e===null?null:e.memoizedProps,s=a.children,yc(i,a)?s=null:o!==null&&yc(i,o)&&(t.flags|=32),fh(e,t),F(e,t,s,n),t.child;case 6:return e===null&&Tu(t),null;case 13:return bh(e,t,n);case 4:return ff(t,t.stateNode.containerInfo),i=t.pendingProps,e===null?t.child=ld(t,null,i,n):F(e,t,i,n),t.child;case 11:return i=t.type,a=t.pendingProps,a=t.elementType===i?a:_m(i,a),ch(e,t,i,a,n);case 7:return F(e,t,t.pendingProps,n),t.child;case 8:case 12:return F(e,t,t.pendingProps.children,n),t.child;case 10:e:{if(i=t.type._context,a=t.pendingProps,o=t.memoizedProps,s=a.value,hl(dd,i._currentValue),i._currentValue=s,o!==null){if(Eo(o.value,s)){if(o.children===a.children&&!vl.current){t=eg(e,t,n);break e}}else for((o=t.child)!==null&&(o.return=t);o!==null;){var c=o.dependencies;if(c!==null){s=o.child;for(var l=c.firstContext;l!==null;){if(l.context===i){if(o.tag===1){l=ef(-1,n&-n),l.tag=2;var u=o.updateQueue;if(u!==null){u=u.shared;var d=u.pending;d===null?l.next=l:(l.next=d.next,d.next=l),u.pending=l}}o.lanes|=n,(l=o.alternate)!==null&&(l.lanes|=n),_d(o.return,n,t),c.lanes|=n;break}l=l.next}}else if(o.tag===10)s=o.type===t.type?null:o.child;else if(o.tag===18){if((s=o.return)===null)throw Error(r(341));s.lanes|=n,(c=s.alternate)!==null&&(c.lanes|=n),_d(s,n,t),s=o.sibling}else s=o.child;if(s!==null)s.return=o;else for(s=o;s!==null;){if(s===t){s=null;break}if((o=s.sibling)!==null){o.return=s.return,s=o;break}s=s.return}o=s}}F(e,t,a.children,n),t=t.child}return t;case 9:return a=t.type,i=t.pendingProps.children,vd(t,n),a=yd(a),i=i(a),t.flags|=1,F(e,t,i,n),t.child;case 14:return i=t.type,a=_m(i,t.pendingProps),a=_m(i.type,a),lh(e,t,i,a,n);case 15:return uh(e,t,t.type,t.pendingProps,n);case 17:return i=t.type,a=t.pendingProps,a=t.elementType===i?a:_m(i,a),Eh(e,t),t.tag=1,xl(i)?(e=!0,Tl(t)):e=!1,vd(t,n),xm(t,i,a),Cm(t,i,a,n),hh(null,t,i,!0,e,n);case 19:return Th(e,t,n);case 22:return dh(e,t,n)}throw Error(r(156,t.tag))};function p0(e,t){return gn(e,t)}function m0(e,t,n,r){this.tag=e,this.key=n,this.sibling=this.child=this.return=this.stateNode=this.type=this.elementType=null,this.index=0,this.ref=null,this.pendingProps=t,this.dependencies=this.memoizedState=this.updateQueue=this.memoizedProps=null,this.mode=r,this.subtreeFlags=this.flags=0,this.deletions=null,this.childLanes=this.lanes=0,this.alternate=null}function h0(e,t,n,r){return new m0(e,t,n,r)}function g0(e){return!(!(e=e.prototype)||!e.isReactComponent)}function _0(e){if(typeof e==`function`)return+!!g0(e);if(e!=null){if((e=e.$$typeof)===D)return 11;if(e===te)return 14}return 2}function v0(e,t){var n=e.alternate;return n===null?(n=h0(e.tag,t,e.key,e.mode),n.elementType=e.elementType,n.type=e.type,n.stateNode=e.stateNode,n.alternate=e,e.alternate=n):(n.pendingProps=t,n.type=e.type,n.flags=0,n.subtreeFlags=0,n.deletions=null),n.flags=e.flags&0xe00000,n.childLanes=e.childLanes,n.lanes=e.lanes,n.child=e.child,n.memoizedProps=e.memoizedProps,n.memoizedState=e.memoizedState,n.updateQueue=e.updateQueue,t=e.dependencies,n.dependencies=t===null?null:{lanes:t.lanes,firstContext:t.firstContext},n.sibling=e.sibling,n.index=e.index,n.ref=e.ref,n}function y0(e,t,n,i,a,o){var s=2;if(i=e,typeof e==`function`)g0(e)&&(s=1);else if(typeof e==`string`)s=5;else e:switch(e){case S:return b0(n.children,a,o,t);case C:s=8,a|=8;break;case w:return e=h0(12,n,t,a|2),e.elementType=w,e.lanes=o,e;case O:return e=h0(13,n,t,a),e.elementType=O,e.lanes=o,e;case ee:return e=h0(19,n,t,a),e.elementType=ee,e.lanes=o,e;case ne:return x0(n,a,o,t);default:if(typeof e==`object`&&e)switch(e.$$typeof){case T:s=10;break e;case E:s=9;break e;case D:s=11;break e;case te:s=14;break e;case k:s=16,i=null;break e}throw Error(r(130,e==null?e:typeof e,``))}return t=h0(s,n,t,a),t.elementType=e,t.type=i,t.lanes=o,t}function b0(e,t,n,r){return e=h0(7,e,r,t),e.lanes=n,e}function x0(e,t,n,r){return e=h0(22,e,r,t),e.elementType=ne,e.lanes=n,e.stateNode={isHidden:!1},e}function S0(e,t,n){return e=h0(6,e,null,t),e.lanes=n,e}function C0(e,t,n){return t=h0(4,e.children===null?[]:e.children,e.key,t),t.lanes=n,t.stateNode={containerInfo:e.containerInfo,pendingChildren:null,implementation:e.implementation},t}function w0(e,t,n,r,i){this.tag=t,this.containerInfo=e,this.finishedWork=this.pingCache=this.current=this.pendingChildren=null,this.timeoutHandle=-1,this.callbackNode=this.pendingContext=this.context=null,this.callbackPriority=0,this.eventTimes=fr(0),this.expirationTimes=fr(-1),this.entangledLanes=this.finishedLanes=this.mutableReadLanes=this.expiredLanes=this.pingedLanes=this.suspendedLanes=this.pendingLanes=0,this.entanglements=fr(0),this.identifierPrefix=r,this.onRecoverableError=i,this.mutableSourceEagerHydrationData=null}function R(e,t,n,r,i,a,o,s,c){return e=new w0(e,t,n,s,c),t===1?(t=1,!0===a&&(t|=8)):t=0,a=h0(3,null,null,t),e.current=a,a.stateNode=e,a.memoizedState={element:r,isDehydrated:n,cache:null,transitions:null,pendingSuspenseBoundaries:null},Td(a),e}function T0(e){if(!e)return gl;e=e._reactInternals;e:{if(dn(e)!==e||e.tag!==1)throw Error(r(170));var t=e;do{switch(t.tag){case 3:t=t.stateNode.context;break e;case 1:if(xl(t.type)){t=t.stateNode.__reactInternalMemoizedMergedChildContext;break e}}t=t.return}while(t!==null);throw Error(r(171))}if(e.tag===1){var n=e.type;if(xl(n))return wl(e,n,t)}return t}function E0(e,t,n,r,i,a,o,s,c){return e=R(n,r,!0,e,i,a,o,s,c),e.context=T0(null),n=e.current,r=u1(),i=d1(n),a=ef(r,i),a.callback=t??null,tf(n,a,i),e.current.lanes=i,pr(e,i,r),f1(e,r),e}function ev(e,t,n,r){var i=t.current,a=u1(),o=d1(i);return n=T0(n),t.context===null?t.context=n:t.pendingContext=n,t=ef(a,o),t.payload={element:e},(r=r===void 0?null:r)!==null&&(t.callback=r),(e=tf(i,t,o))!==null&&(L(e,i,o,a),nf(e,i,o)),o}function tv(e){return(e=e.current).child?(e.child.tag,e.child.stateNode):null}function nv(e,t){if((e=e.memoizedState)!==null&&e.dehydrated!==null){var n=e.retryLane;e.retryLane=n!==0&&n<t?n:t}}function rv(e,t){nv(e,t),(e=e.alternate)&&nv(e,t)}var iv=typeof reportError==`function`?reportError:function(e){console.error(e)};function av(e){this._internalRoot=e}function ov(e){this._internalRoot=e}function sv(e){return!(!e||e.nodeType!==1&&e.nodeType!==9&&e.nodeType!==11)}function cv(e){return!(!e||e.nodeType!==1&&e.nodeType!==9&&e.nodeType!==11&&(e.nodeType!==8||e.nodeValue!==` react-mount-point-unstable `))}function lv(){}function uv(e,t,n,r,i){var a=n._reactRootContainer;if(a){var o=a;if(typeof i==`function`){var s=i;i=function(){var e=tv(o);s.call(e)}}ev(t,o,e,i)}else o=function(e,t,n,r,i){if(i){if(typeof r==`function`){var a=r;r=function(){var e=tv(o);a.call(e)}}var o=E0(t,r,e,0,null,!1,!1,``,lv);return e._reactRootContainer=o,e[il]=o.current,ac(e.nodeType===8?e.parentNode:e),y1(),o}for(;i=e.lastChild;)e.removeChild(i);if(typeof r==`function`){var s=r;r=function(){var e=tv(c);s.call(e)}}var c=R(e,0,!1,null,null,!1,!1,``,lv);return e._reactRootContainer=c,e[il]=c.current,ac(e.nodeType===8?e.parentNode:e),y1(function(){ev(t,c,n,r)}),c}(n,t,e,i,r);return tv(o)}ov.prototype.render=av.prototype.render=function(e){var t=this._internalRoot;if(t===null)throw Error(r(409));ev(e,t,null,null)},ov.prototype.unmount=av.prototype.unmount=function(){var e=this._internalRoot;if(e!==null){this._internalRoot=null;var t=e.containerInfo;y1(function(){ev(null,e,null,null)}),t[il]=null}},ov.prototype.unstable_scheduleHydration=function(e){if(e){var t=br();e={blockedOn:null,target:e,priority:t};for(var n=0;n<ni.length&&t!==0&&t<ni[n].priority;n++);ni.splice(n,0,e),n===0&&oi(e)}},_r=function(e){switch(e.tag){case 3:var t=e.stateNode;if(t.current.memoizedState.isDehydrated){var n=sr(t.pendingLanes);n!==0&&(mr(t,n|1),f1(t,bn()),!(d_&6)&&(T_=bn()+500,iu()))}break;case 13:y1(function(){var t=Cd(e,1);t!==null&&L(t,e,1,u1())}),rv(e,1)}},vr=function(e){if(e.tag===13){var t=Cd(e,0x8000000);t!==null&&L(t,e,0x8000000,u1()),rv(e,0x8000000)}},yr=function(e){if(e.tag===13){var t=d1(e),n=Cd(e,t);n!==null&&L(n,e,t,u1()),rv(e,t)}},br=function(){return hr},xr=function(e,t){var n=hr;try{return hr=e,t()}finally{hr=n}},gt=function(e,t,n){switch(t){case`input`:if(be(e,n),t=n.name,n.type===`radio`&&t!=null){for(n=e;n.parentNode;)n=n.parentNode;for(n=n.querySelectorAll(`input[name=`+JSON.stringify(``+t)+`][type="radio"]`),t=0;t<n.length;t++){var i=n[t];if(i!==e&&i.form===e.form){var a=ul(i);if(!a)throw Error(r(90));he(i),be(i,a)}}}break;case`textarea`:et(e,n);break;case`select`:(t=n.value)!=null&&we(e,!!n.multiple,t,!1)}},St=v1,Ct=y1;var dv={usingClientEntryPoint:!1,Events:[cl,ll,ul,bt,xt,v1]},fv={findFiberByHostInstance:sl,bundleType:0,version:`18.3.1`,rendererPackageName:`react-dom`},pv={bundleType:fv.bundleType,version:fv.version,rendererPackageName:fv.rendererPackageName,rendererConfig:fv.rendererConfig,overrideHookState:null,overrideHookStateDeletePath:null,overrideHookStateRenamePath:null,overrideProps:null,overridePropsDeletePath:null,overridePropsRenamePath:null,setErrorHandler:null,setSuspenseHandler:null,scheduleUpdate:null,currentDispatcherRef:y.ReactCurrentDispatcher,findHostInstanceByFiber:function(e){return(e=mn(e))===null?null:e.stateNode},findFiberByHostInstance:fv.findFiberByHostInstance||function(){return null},findHostInstancesForRefresh:null,scheduleRefresh:null,scheduleRoot:null,setRefreshHandler:null,getCurrentFiber:null,reconcilerVersion:`18.3.1-next-f1338f8080-20240426`};if(typeof __REACT_DEVTOOLS_GLOBAL_HOOK__<`u`){var mv=__REACT_DEVTOOLS_GLOBAL_HOOK__;if(!mv.isDisabled&&mv.supportsFiber)try{er=mv.inject(pv),tr=mv}catch{}}e.__SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED=dv,e.createPortal=function(e,t){var n=2<arguments.length&&arguments[2]!==void 0?arguments[2]:null;if(!sv(t))throw Error(r(200));return function(e,t,n){var r=3<arguments.length&&arguments[3]!==void 0?arguments[3]:null;return{$$typeof:x,key:r==null?null:``+r,children:e,containerInfo:t,implementation:n}}(e,t,null,n)},e.createRoot=function(e,t){if(!sv(e))throw Error(r(299));var n=!1,i=``,a=iv;return t!=null&&(!0===t.unstable_strictMode&&(n=!0),t.identifierPrefix!==void 0&&(i=t.identifierPrefix),t.onRecoverableError!==void 0&&(a=t.onRecoverableError)),t=R(e,1,!1,null,null,n,!1,i,a),e[il]=t.current,ac(e.nodeType===8?e.parentNode:e),new av(t)},e.findDOMNode=function(e){if(e==null)return null;if(e.nodeType===1)return e;var t=e._reactInternals;if(t===void 0)throw typeof e.render==`function`?Error(r(188)):(e=Object.keys(e).join(`,`),Error(r(268,e)));return e=mn(t),e=e===null?null:e.stateNode},e.flushSync=function(e){return y1(e)},e.hydrate=function(e,t,n){if(!cv(t))throw Error(r(200));return uv(null,e,t,!0,n)},e.hydrateRoot=function(e,t,n){if(!sv(e))throw Error(r(405));var i=n!=null&&n.hydratedSources||null,a=!1,o=``,s=iv;if(n!=null&&(!0===n.unstable_strictMode&&(a=!0),n.identifierPrefix!==void 0&&(o=n.identifierPrefix),n.onRecoverableError!==void 0&&(s=n.onRecoverableError)),t=E0(t,null,e,1,n??null,a,!1,o,s),e[il]=t.current,ac(e),i)for(e=0;e<i.length;e++)n=i[e],a=n._getVersion,a=a(n._source),t.mutableSourceEagerHydrationData==null?t.mutableSourceEagerHydrationData=[n,a]:t.mutableSourceEagerHydrationData.push(n,a);return new ov(t)},e.render=function(e,t,n){if(!cv(t))throw Error(r(200));return uv(null,e,t,!1,n)},e.unmountComponentAtNode=function(e){if(!cv(e))throw Error(r(40));return e._reactRootContainer?(y1(function(){uv(null,null,e,!1,function(){e._reactRootContainer=null,e[il]=null})}),!0):!1},e.unstable_batchedUpdates=v1,e.unstable_renderSubtreeIntoContainer=function(e,t,n,i){if(!cv(n))throw Error(r(200));if(e==null||e._reactInternals===void 0)throw Error(r(38));return uv(e,t,n,!1,i)},e.version=`18.3.1-next-f1338f8080-20240426`})),on=e(((e,t)=>{function n(){if(typeof __REACT_DEVTOOLS_GLOBAL_HOOK__<`u`&&typeof __REACT_DEVTOOLS_GLOBAL_HOOK__.checkDCE==`function`)try{__REACT_DEVTOOLS_GLOBAL_HOOK__.checkDCE(n)}catch(e){console.error(e)}}n(),t.exports=an()})),sn=e((e=>{var t=on();e.createRoot=t.createRoot,e.hydrateRoot=t.hydrateRoot})),cn=/^(?:[a-z][a-z0-9+.-]*:|[\\/]{2})/i,ln=/^[\\/]{2}/;function un(e,t){return t+e.replace(/\\/g,`/`)}var dn=`popstate`;function fn(e){return typeof e==`object`&&!!e&&`pathname`in e&&`search`in e&&`hash`in e&&`state`in e&&`key`in e}function pn(e={}){return bn(function(e,t){let n=t.state?.masked,{pathname:r,search:i,hash:a}=n||e.location;return _n(``,{pathname:r,search:i,hash:a},t.state&&t.state.usr||null,t.state&&t.state.key||`default`,n?{pathname:e.location.pathname,search:e.location.search,hash:e.location.hash}:void 0)},function(e,t){return typeof t==`string`?t:vn(t)},null,e)}function mn(e,t){if(e===!1||e==null)throw Error(t)}function hn(e,t){if(!e){typeof console<`u`&&console.warn(t);try{throw Error(t)}catch{}}}function gn(e,t){return{usr:e.state,key:e.key,idx:t,masked:e.mask?{pathname:e.pathname,search:e.search,hash:e.hash}:void 0}}function _n(e,t,n=null,r,i){return{pathname:typeof e==`string`?e:e.pathname,search:``,hash:``,...typeof t==`string`?yn(t):t,state:n,key:t&&t.key||r||Math.random().toString(36).substring(2,10),mask:i}}function vn({pathname:e=`/`,search:t=``,hash:n=``}){return t&&t!==`?`&&(e+=t.charAt(0)===`?`?t:`?`+t),n&&n!==`#`&&(e+=n.charAt(0)===`#`?n:`#`+n),e}function yn(e){let t={};if(e){let n=e.indexOf(`#`);n>=0&&(t.hash=e.substring(n),e=e.substring(0,n));let r=e.indexOf(`?`);r>=0&&(t.search=e.substring(r),e=e.substring(0,r)),e&&(t.pathname=e)}return t}function bn(e,t,n,r={}){let{window:i=document.defaultView,v5Compat:a=!1}=r,o=i.history,s=`POP`,c=null,l=u();l??(l=0,o.replaceState({...o.state,idx:l},``));function u(){return(o.state||{idx:null}).idx}function d(){s=`POP`;let e=u(),t=e==null?null:e-l;l=e,c&&c({action:s,location:p.location,delta:t})}function f(e){return xn(i,e)}let p={get action(){return s},get location(){return e(i,o)},listen(e){if(c)throw Error(`A history only accepts one active listener`);return i.addEventListener(dn,d),c=e,()=>{i.removeEventListener(dn,d),c=null}},createHref(e){return t(i,e)},createURL:f,encodeLocation(e){let t=f(e);return{pathname:t.pathname,search:t.search,hash:t.hash}},push:function(e,t){s=`PUSH`;let r=fn(e)?e:_n(p.location,e,t);n&&n(r,e),l=u()+1;let d=gn(r,l),f=p.createHref(r.mask||r);try{o.pushState(d,``,f)}catch(e){if(e instanceof DOMException&&e.name===`DataCloneError`)throw e;i.location.assign(f)}a&&c&&c({action:s,location:p.location,delta:1})},replace:function(e,t){s=`REPLACE`;let r=fn(e)?e:_n(p.location,e,t);n&&n(r,e),l=u();let i=gn(r,l),d=p.createHref(r.mask||r);o.replaceState(i,``,d),a&&c&&c({action:s,location:p.location,delta:0})},go(e){return o.go(e)}};return p}function xn(e,t,n=!1){let r=`http://localhost`;e&&(r=e.location.origin===`null`?e.location.href:e.location.origin),mn(r,`No window.location.(origin|href) available to create URL`);let i=typeof t==`string`?t:vn(t);return i=i.replace(/ $/,`%20`),!n&&ln.test(i)&&(i=r+i),new URL(i,r)}var Sn=new URL(`http://localhost`);function Cn(e){if(e.createURL)return e.createURL(`/`);try{return new URL(e.createHref(`/`),Sn)}catch{return Sn}}function wn(e,t){return e.origin===t.origin&&(e.origin!==`null`||e.protocol===t.protocol&&e.host===t.host)}var Tn=/^\/\/[^\\/]/;function En(e){return Tn.test(e.replace(/[\t\n\r]/g,``))}function er(e,t){if(e.startsWith(`//`))return En(e);let n=t.protocol.toLowerCase();if(!e.toLowerCase().startsWith(n))return!1;let r=e.slice(n.length);return t.host===``||r.startsWith(`//`)&&En(r)}function tr(e){let t=e.replace(/[\t\n\r]/g,``),n=0,r;for(;t.charCodeAt(n)<=32;)n++;if(t=t.slice(n),cn.test(t)){try{r=new URL(e,Sn)}catch{return}if(!er(e,r))throw Error(`External navigation is not allowed`)}}function nr(e,t,n,r){let i=null;try{i=e==null?null:new URL(e,n)}catch{}let a=new URL(t,n),o=i!=null&&!wn(i,n),s=!wn(a,n);if(r===`reject`){if(o||s)throw Error(`External navigation is not allowed`)}else if(s&&(i==null||!er(e,i)||!wn(i,a)))throw Error(`External navigation is not allowed`)}function rr(e,t,n=`/`){return function(e,t,n,r,i){let a=yr((typeof t==`string`?yn(t):t).pathname||`/`,n);if(a==null)return null;let o=function(e){let t=ir(e);return t.sort((e,t)=>e.score===t.score?function(e,t){return e.length===t.length&&e.slice(0,-1).every((e,n)=>e===t[n])?e[e.length-1]-t[t.length-1]:0}(e.routesMeta.map(e=>e.childrenIndex),t.routesMeta.map(e=>e.childrenIndex)):t.score-e.score),t}(e),s=null,c=function(e){try{return e.split(`/`).map(e=>decodeURIComponent(e).replace(/\//g,`%2F`)).join(`/`)}catch(t){return hn(!1,`The URL path "${e}" could not be decoded because it is a malformed URL segment. This is probably due to a bad percent encoding (${t}).`),e}}(a);for(let e=0;s==null&&e<o.length;++e)s=pr(o[e],c,r);return s}(e,t,n,!1)}function ir(e,t=[],n=[],r=``,i=!1){let a=(e,a,o=i,s)=>{let c={relativePath:s===void 0?e.path||``:s,caseSensitive:e.caseSensitive===!0,childrenIndex:a,route:e};if(c.relativePath.startsWith(`/`)){if(!c.relativePath.startsWith(r)&&o)return;mn(c.relativePath.startsWith(r),`Absolute route path "${c.relativePath}" nested under path "${r}" is not valid. An absolute child route path must start with the combined path of all its parent routes.`),c.relativePath=c.relativePath.slice(r.length)}let l=Er([r,c.relativePath]),u=n.concat(c);e.children&&e.children.length>0&&(mn(e.index!==!0,`Index routes must not have child routes. Please remove all child routes from route path "${l}".`),ir(e.children,t,u,l,o)),(e.path!=null||e.index)&&t.push({path:l,score:function(e,t){let n=e.split(`/`),r=n.length;return n.some(fr)&&(r+=dr),t&&(r+=cr),n.filter(e=>!fr(e)).reduce((e,t)=>e+(or.test(t)?sr:t===``?lr:ur),r)}(l,e.index),routesMeta:u.map((e,t)=>{let[n,r]=vr(e.relativePath,e.caseSensitive,t===u.length-1);return{...e,matcher:n,compiledParams:r}})})};return e.forEach((e,t)=>{if(function(e,t){let n=hr(e.path);for(let e of t)n+=hr(e.route.path);mn(n<=mr,`Route path ${JSON.stringify(e.path)} exceeds the limit of ${mr} optional segments, counting its parent routes.`)}(e,n),e.path===``||!e.path?.includes(`?`))a(e,t);else for(let n of ar(e.path))a(e,t,!0,n)}),t}function ar(e){let t=e.split(`/`);if(t.length===0)return[];let[n,...r]=t,i=n.endsWith(`?`),a=n.replace(/\?$/,``);if(r.length===0)return i?[a,``]:[a];let o=ar(r.join(`/`)),s=[];return s.push(...o.map(e=>e===``?a:[a,e].join(`/`))),i&&s.push(...o),s.map(t=>e.startsWith(`/`)&&t===``?`/`:t)}var or=/^:[\w-]+$/,sr=3,cr=2,lr=1,ur=10,dr=-2,fr=e=>e===`*`;function pr(e,t,n=!1){let{routesMeta:r}=e,i={},a=`/`,o=[];for(let e=0;e<r.length;++e){let s=r[e],c=e===r.length-1,l=a===`/`?t:t.slice(a.length)||`/`,u={path:s.relativePath,caseSensitive:s.caseSensitive,end:c},d=s.matcher&&s.compiledParams?_r(u,l,s.matcher,s.compiledParams):gr(u,l),f=s.route;if(!d&&c&&n&&!r[r.length-1].route.index&&(d=gr({path:s.relativePath,caseSensitive:s.caseSensitive,end:!1},l)),!d)return null;Object.assign(i,d.params),o.push({params:i,pathname:Er([a,d.pathname]),pathnameBase:ti(Er([a,d.pathnameBase])),route:f}),d.pathnameBase!==`/`&&(a=Er([a,d.pathnameBase]))}return o}var mr=12;function hr(e){return e?e.split(`?`).length-1:0}function gr(e,t){typeof e==`string`&&(e={path:e,caseSensitive:!1,end:!0});let{path:n}=e;if(hr(n)>mr)throw Error(`Path pattern ${JSON.stringify(n)} exceeds the limit of ${mr} optional segments.`);let[r,i]=vr(n,e.caseSensitive,e.end);return _r(e,t,r,i)}function _r(e,t,n,r){let i=t.match(n);if(!i)return null;let a=i[0],o=ei(a,1),s=i.slice(1);return{params:r.reduce((e,{paramName:t,isOptional:n},r)=>{if(t===`*`){let e=s[r]||``;o=ei(a.slice(0,a.length-e.length),1)}let i=s[r];return e[t]=n&&!i?void 0:(i||``).replace(/%2F/g,`/`),e},{}),pathname:a,pathnameBase:o,pattern:e}}function vr(e,t=!1,n=!0){hn(e===`*`||!e.endsWith(`*`)||e.endsWith(`/*`),`Route path "${e}" will be treated as if it were "${e.replace(/\*$/,`/*`)}" because the \`*\` character must always follow a \`/\` in the pattern. To get rid of this warning, please change the route path to "${e.replace(/\*$/,`/*`)}".`);let r=[],i=`^`+e.replace(/\/*\*?$/,``).replace(/^\/*/,`/`).replace(/[\\.*+^${}|()[\]]/g,`\\$&`).replace(/\/:([\w-]+)(\?)?/g,(e,t,n,i,a)=>{if(r.push({paramName:t,isOptional:n!=null}),n){let t=a.charAt(i+e.length);return t&&t!==`/`?`/([^\\/]*)`:`(?:/([^\\/]*))?`}return`/([^\\/]+)`}).replace(/\/([\w-]+)\?(\/|$)/g,`(/$1)?$2`);return e.endsWith(`*`)?(r.push({paramName:`*`}),i+=e===`*`||e===`/*`?`(.*)$`:`(?:\\/(.+)|\\/*)$`):n?i+=`\\/*$`:e!==``&&e!==`/`&&(i+=`(?:(?=\\/|$))`),[new RegExp(i,t?void 0:`i`),r]}function yr(e,t){if(t===`/`)return e;if(!e.toLowerCase().startsWith(t.toLowerCase()))return null;let n=t.endsWith(`/`)?t.length-1:t.length,r=e.charAt(n);return r&&r!==`/`?null:e.slice(n)||`/`}function br(e,t=`/`){let{pathname:n,search:r=``,hash:i=``}=typeof e==`string`?yn(e):e,a;return n?(n=Tr(n),a=n.startsWith(`/`)||n.startsWith(`\\`)?xr(n.substring(1),`/`):xr(n,t)):a=t,{pathname:a,search:ni(r),hash:ri(i)}}function xr(e,t){let n=ei(t).split(`/`);return e.split(`/`).forEach(e=>{e===`..`?n.length>1&&n.pop():e!==`.`&&n.push(e)}),n.length>1?n.join(`/`):`/`}function Sr(e,t,n,r){return`Cannot include a '${e}' character in a manually specified \`to.${t}\` field [${JSON.stringify(r)}].  Please separate it out to the \`to.${n}\` field. Alternatively you may provide the full path as a string in <Link to="..."> and the router will parse it for you.`}function Cr(e){let t=e.filter((e,t)=>t===0||e.route.path&&e.route.path.length>0);return t.map((e,n)=>n===t.length-1?e.pathname:e.pathnameBase)}function wr(e,t,n,r=!1){let i;typeof e==`string`?i=yn(e):(i={...e},mn(!i.pathname||!i.pathname.includes(`?`),Sr(`?`,`pathname`,`search`,i)),mn(!i.pathname||!i.pathname.includes(`#`),Sr(`#`,`pathname`,`hash`,i)),mn(!i.search||!i.search.includes(`#`),Sr(`#`,`search`,`hash`,i)));let a=e===``||i.pathname===``,o=a?`/`:i.pathname,s;if(o==null)s=n;else{let e=t.length-1;if(!r&&o.startsWith(`..`)){let t=o.split(`/`);for(;t[0]===`..`;)t.shift(),--e;i.pathname=t.join(`/`)}s=e>=0?t[e]:`/`}let c=br(i,s),l=o&&o!==`/`&&o.endsWith(`/`),u=(a||o===`.`)&&n.endsWith(`/`);return!c.pathname.endsWith(`/`)&&(l||u)&&(c.pathname+=`/`),c}var Tr=e=>e.replace(/[\\/]{2,}/g,`/`),Er=e=>Tr(e.join(`/`));function ei(e,t=0){let n=e.length;for(;n>t&&e.charCodeAt(n-1)===47;)n--;return n===e.length?e:e.slice(0,n)}var ti=e=>ei(e).replace(/^\/*/,`/`),ni=e=>!e||e===`?`?``:e.startsWith(`?`)?e:`?`+e,ri=e=>!e||e===`#`?``:e.startsWith(`#`)?e:`#`+e,ii=class{constructor(e,t,n,r=!1){this.status=e,this.statusText=t||``,this.internal=r,n instanceof Error?(this.data=n.toString(),this.error=n):this.data=n}},ai=typeof window<`u`&&window.document!==void 0&&window.document.createElement!==void 0;function oi(e,t){let n=e;if(typeof n!=`string`||!cn.test(n))return{absoluteURL:void 0,isExternal:!1,to:n};let r=n,i=!1;if(ai)try{let e=new URL(window.location.href),r=ln.test(n)?new URL(un(n,e.protocol)):new URL(n),a=yr(r.pathname,t);r.origin===e.origin&&a!=null?n=a+r.search+r.hash:i=!0}catch{hn(!1,`<Link to="${n}"> contains an invalid URL which will probably break when clicked - please update to a valid URL path.`)}return{absoluteURL:r,isExternal:i,to:n}}Object.getOwnPropertyNames(Object.prototype).sort().join(`\0`);var si=[`POST`,`PUT`,`PATCH`,`DELETE`];new Set(si);var ci=[`GET`,...si];new Set(ci);var li=[`about:`,`blob:`,`chrome:`,`chrome-untrusted:`,`content:`,`data:`,`devtools:`,`file:`,`filesystem:`,`javascript:`],ui=f.createContext(null);ui.displayName=`DataRouter`;var di=f.createContext(null);di.displayName=`DataRouterState`;var fi=f.createContext(!1),pi=f.createContext({isTransitioning:!1});pi.displayName=`ViewTransition`;var mi=f.createContext(new Map);mi.displayName=`Fetchers`;var hi=f.createContext(null);hi.displayName=`Await`;var gi=f.createContext(null);gi.displayName=`Navigation`;var _i=f.createContext(null);_i.displayName=`Location`;var vi=f.createContext({outlet:null,matches:[],isDataRoute:!1});vi.displayName=`Route`;var yi=f.createContext(null);yi.displayName=`RouteError`;var bi=`REACT_ROUTER_ERROR`,xi=`REDIRECT`,Si=`ROUTE_ERROR_RESPONSE`;function Ci(e,{relative:t}={}){mn(wi(),`useHref() may be used only in the context of a <Router> component.`);let{basename:n,navigator:r}=f.useContext(gi),{hash:i,pathname:a,search:o}=ra(e,{relative:t}),s=a;return n!==`/`&&(s=a===`/`?n:Er([n,a])),r.createHref({pathname:s,search:o,hash:i})}function wi(){return f.useContext(_i)!=null}function Ti(){return mn(wi(),`useLocation() may be used only in the context of a <Router> component.`),f.useContext(_i).location}var Ei=`You should call navigate() in a React.useEffect(), not when your component is first rendered.`;function ea(e){f.useContext(gi).static||f.useLayoutEffect(e)}function ta(){let{isDataRoute:e}=f.useContext(vi);return e?function(){let{router:e}=function(e){let t=f.useContext(ui);return mn(t,da(e)),t}(`useNavigate`),t=fa(`useNavigate`),n=f.useRef(!1);return ea(()=>{n.current=!0}),f.useCallback(async(r,i={})=>{hn(n.current,Ei),n.current&&(typeof r==`number`?await e.navigate(r):await e.navigate(r,{fromRouteId:t,...i}))},[e,t])}():function(){mn(wi(),`useNavigate() may be used only in the context of a <Router> component.`);let e=f.useContext(ui),{basename:t,navigator:n}=f.useContext(gi),{matches:r}=f.useContext(vi),{pathname:i}=Ti(),a=JSON.stringify(Cr(r)),o=f.useRef(!1);return ea(()=>{o.current=!0}),f.useCallback((r,s={})=>{if(hn(o.current,Ei),!o.current)return;if(typeof r==`number`){n.go(r);return}let c=wr(r,JSON.parse(a),i,s.relative===`path`);e==null&&t!==`/`&&(c.pathname=c.pathname===`/`?t:Er([t,c.pathname])),nr(typeof r==`string`?r:vn(r),n.createHref(c),Cn(n),`reject`),(s.replace?n.replace:n.push)(c,s.state,s)},[t,n,a,i,e])}()}f.createContext(null);function na(){let{matches:e}=f.useContext(vi);return e[e.length-1]?.params??{}}function ra(e,{relative:t}={}){let{matches:n}=f.useContext(vi),{pathname:r}=Ti(),i=JSON.stringify(Cr(n));return f.useMemo(()=>wr(e,JSON.parse(i),r,t===`path`),[e,i,r,t])}function ia(e,t,n){mn(wi(),`useRoutes() may be used only in the context of a <Router> component.`);let{navigator:r}=f.useContext(gi),{matches:i}=f.useContext(vi),a=i[i.length-1],o=a?a.params:{},s=a?a.pathname:`/`,c=a?a.pathnameBase:`/`,l=a&&a.route;{let e=l&&l.path||``;ma(s,!l||e.endsWith(`*`)||e.endsWith(`*?`),`You rendered descendant <Routes> (or called \`useRoutes()\`) at "${s}" (under <Route path="${e}">) but the parent route path has no trailing "*". This means if you navigate deeper, the parent won't match anymore and therefore the child routes will never render.

Please change the parent <Route path="${e}"> to <Route path="${e===`/`?`*`:`${e}/*`}">.`)}let u=Ti(),d;if(t){let e=typeof t==`string`?yn(t):t;mn(c===`/`||e.pathname?.startsWith(c),`When overriding the location using \`<Routes location>\` or \`useRoutes(routes, location)\`, the location pathname must begin with the portion of the URL pathname that was matched by all parent routes. The current pathname base is "${c}" but pathname "${e.pathname}" was given in the \`location\` prop.`),d=e}else d=u;let p=d.pathname||`/`,m=p;if(c!==`/`){let e=c.replace(/^\//,``).split(`/`);m=`/`+p.replace(/^\//,``).split(`/`).slice(e.length).join(`/`)}let h=n&&n.state.matches.length?n.state.matches.map(e=>Object.assign(e,{route:n.manifest[e.route.id]||e.route})):rr(e,{pathname:m});hn(l||h!=null,`No routes matched location "${d.pathname}${d.search}${d.hash}" `),hn(h==null||h[h.length-1].route.element!==void 0||h[h.length-1].route.Component!==void 0||h[h.length-1].route.lazy!==void 0,`Matched leaf route at location "${d.pathname}${d.search}${d.hash}" does not have an element or Component. This means it will render an <Outlet /> with a null value by default resulting in an "empty" page.`);let g=ua(h&&h.map(e=>Object.assign({},e,{params:Object.assign({},o,e.params),pathname:Er([c,r.encodeLocation?r.encodeLocation(e.pathname.replace(/%/g,`%25`).replace(/\?/g,`%3F`).replace(/#/g,`%23`)).pathname:e.pathname]),pathnameBase:e.pathnameBase===`/`?c:Er([c,r.encodeLocation?r.encodeLocation(e.pathnameBase.replace(/%/g,`%25`).replace(/\?/g,`%3F`).replace(/#/g,`%23`)).pathname:e.pathnameBase])})),i,n);return t&&g?f.createElement(_i.Provider,{value:{location:{pathname:`/`,search:``,hash:``,state:null,key:`default`,mask:void 0,...d},navigationType:`POP`}},g):g}var aa=f.createElement(function(){let e=function(){let e=f.useContext(yi),t=function(e){let t=f.useContext(di);return mn(t,da(e)),t}(`useRouteError`),n=fa(`useRouteError`);return e===void 0?t.errors?.[n]:e}(),t=e!=null&&typeof e.status==`number`&&typeof e.statusText==`string`&&typeof e.internal==`boolean`&&`data`in e?`${e.status} ${e.statusText}`:e instanceof Error?e.message:JSON.stringify(e),n=e instanceof Error?e.stack:null,r=`rgba(200,200,200, 0.5)`,i={padding:`0.5rem`,backgroundColor:r},a={padding:`2px 4px`,backgroundColor:r},o=null;return console.error(`Error handled by React Router default ErrorBoundary:`,e),o=f.createElement(f.Fragment,null,f.createElement(`p`,null,`💿 Hey developer 👋`),f.createElement(`p`,null,`You can provide a way better UX than this when your app throws errors by providing your own `,f.createElement(`code`,{style:a},`ErrorBoundary`),` or`,` `,f.createElement(`code`,{style:a},`errorElement`),` prop on your route.`)),f.createElement(f.Fragment,null,f.createElement(`h2`,null,`Unexpected Application Error!`),f.createElement(`h3`,{style:{fontStyle:`italic`}},t),n?f.createElement(`pre`,{style:i},n):null,o)},null),oa=class extends f.Component{constructor(e){super(e),this.state={location:e.location,revalidation:e.revalidation,error:e.error}}static getDerivedStateFromError(e){return{error:e}}static getDerivedStateFromProps(e,t){return t.location!==e.location||t.revalidation!==`idle`&&e.revalidation===`idle`?{error:e.error,location:e.location,revalidation:e.revalidation}:{error:e.error===void 0?t.error:e.error,location:t.location,revalidation:e.revalidation||t.revalidation}}componentDidCatch(e,t){this.props.onError?this.props.onError(e,t):console.error(`React Router caught the following error during render`,e)}render(){let e=this.state.error;if(this.context&&typeof e==`object`&&e&&`digest`in e&&typeof e.digest==`string`){let t=function(e){if(e.startsWith(`${bi}:${Si}:{`))try{let t=JSON.parse(e.slice(40));if(typeof t==`object`&&t&&typeof t.status==`number`&&typeof t.statusText==`string`)return new ii(t.status,t.statusText,t.data)}catch{}}(e.digest);t&&(e=t)}let t=e===void 0?this.props.children:f.createElement(vi.Provider,{value:this.props.routeContext},f.createElement(yi.Provider,{value:e,children:this.props.component}));return this.context?f.createElement(ca,{error:e},t):t}};oa.contextType=fi;var sa=new WeakMap;function ca({children:e,error:t}){let{basename:n,navigator:r}=f.useContext(gi);if(typeof t==`object`&&t&&`digest`in t&&typeof t.digest==`string`){let e=function(e){if(e.startsWith(`${bi}:${xi}:{`))try{let t=JSON.parse(e.slice(28));if(typeof t==`object`&&t&&typeof t.status==`number`&&typeof t.statusText==`string`&&typeof t.location==`string`&&typeof t.reloadDocument==`boolean`&&typeof t.replace==`boolean`)return t}catch{}}(t.digest);if(e){let i=sa.get(t);if(i)throw i;let a=oi(e.location,n),o=a.absoluteURL||a.to;if(nr(e.location,o,Cn(r),`allow-explicit`),function(e){try{return li.includes(new URL(e).protocol)}catch{return!1}}(o))throw Error(`Invalid redirect location`);if(ai&&!sa.get(t)){if(a.isExternal||e.reloadDocument)window.location.href=o;else{let n=Promise.resolve().then(()=>window.__reactRouterDataRouter.navigate(a.to,{replace:e.replace}));throw sa.set(t,n),n}}return f.createElement(`meta`,{httpEquiv:`refresh`,content:`0;url=${o}`})}}return e}function la({routeContext:e,match:t,children:n}){let r=f.useContext(ui);return r&&r.static&&r.staticContext&&(t.route.errorElement||t.route.ErrorBoundary)&&(r.staticContext._deepestRenderedBoundaryId=t.route.id),f.createElement(vi.Provider,{value:e},n)}function ua(e,t=[],n){let r=n?.state;if(e==null){if(!r)return null;if(r.errors)e=r.matches;else if(t.length===0&&!r.initialized&&r.matches.length>0)e=r.matches;else return null}let i=e,a=r?.errors;if(a!=null){let e=i.findIndex(e=>e.route.id&&a?.[e.route.id]!==void 0);mn(e>=0,`Could not find a matching route for errors on route IDs: ${Object.keys(a).join(`,`)}`),i=i.slice(0,Math.min(i.length,e+1))}let o=!1,s=-1;if(n&&r){o=r.renderFallback;for(let e=0;e<i.length;e++){let t=i[e];if((t.route.HydrateFallback||t.route.hydrateFallbackElement)&&(s=e),t.route.id){let{loaderData:e,errors:a}=r,c=t.route.loader&&!e.hasOwnProperty(t.route.id)&&(!a||a[t.route.id]===void 0);if(t.route.lazy||c){n.isStatic&&(o=!0),i=s>=0?i.slice(0,s+1):[i[0]];break}}}}let c=n?.onError,l=r&&c?(e,t)=>{c(e,{location:r.location,params:r.matches?.[0]?.params??{},pattern:function(e){return Er(e.map(e=>e.route.path).filter(Boolean))||`/`}(r.matches),errorInfo:t})}:void 0;return i.reduceRight((e,n,c)=>{let u,d=!1,p=null,m=null;r&&(u=a&&n.route.id?a[n.route.id]:void 0,p=n.route.errorElement||aa,o&&(s<0&&c===0?(ma(`route-fallback`,!1,"No `HydrateFallback` element provided to render during initial hydration"),d=!0,m=null):s===c&&(d=!0,m=n.route.hydrateFallbackElement||null)));let h=t.concat(i.slice(0,c+1)),g=()=>{let t;return t=u?p:d?m:n.route.Component?f.createElement(n.route.Component,null):n.route.element?n.route.element:e,f.createElement(la,{match:n,routeContext:{outlet:e,matches:h,isDataRoute:r!=null},children:t})};return r&&(n.route.ErrorBoundary||n.route.errorElement||c===0)?f.createElement(oa,{location:r.location,revalidation:r.revalidation,component:p,error:u,children:g(),routeContext:{outlet:null,matches:h,isDataRoute:!0},onError:l}):g()},null)}function da(e){return`${e} must be used within a data router.  See https://reactrouter.com/en/main/routers/picking-a-router.`}function fa(e){let t=function(e){let t=f.useContext(vi);return mn(t,da(e)),t}(e),n=t.matches[t.matches.length-1];return mn(n.route.id,`${e} can only be used on routes that contain a unique "id"`),n.route.id}var pa={};function ma(e,t,n){!t&&!pa[e]&&(pa[e]=!0,hn(!1,n))}function ha({to:e,replace:t,state:n,relative:r}){mn(wi(),`<Navigate> may be used only in the context of a <Router> component.`);let{static:i,navigator:a}=f.useContext(gi);hn(!i,`<Navigate> must not be used on the initial render in a <StaticRouter>. This is a no-op, but you should modify your code so the <Navigate> is only ever rendered in response to some user interaction or state change.`);let{matches:o}=f.useContext(vi),{pathname:s}=Ti(),c=ta(),l=wr(e,Cr(o),s,r===`path`);nr(typeof e==`string`?e:vn(e),a.createHref(l),Cn(a),`reject`);let u=JSON.stringify(l);return f.useEffect(()=>{c(JSON.parse(u),{replace:t,state:n,relative:r})},[c,u,r,t,n]),null}function ga(e){mn(!1,`A <Route> is only ever to be used as the child of <Routes> element, never rendered directly. Please wrap your <Route> in a <Routes>.`)}function _a({basename:e=`/`,children:t=null,location:n,navigationType:r=`POP`,navigator:i,static:a=!1,useTransitions:o}){mn(!wi(),`You cannot render a <Router> inside another <Router>. You should never have more than one in your app.`);let s=e.replace(/^\/*/,`/`),c=f.useMemo(()=>({basename:s,navigator:i,static:a,useTransitions:o,future:{}}),[s,i,a,o]);typeof n==`string`&&(n=yn(n));let{pathname:l=`/`,search:u=``,hash:d=``,state:p=null,key:m=`default`,mask:h}=n,g=f.useMemo(()=>{let e=yr(l,s);return e==null?null:{location:{pathname:e,search:u,hash:d,state:p,key:m,mask:h},navigationType:r}},[s,l,u,d,p,m,r,h]);return hn(g!=null,`<Router basename="${s}"> is not able to match the URL "${l}${u}${d}" because it does not start with the basename, so the <Router> won't render anything.`),g==null?null:f.createElement(gi.Provider,{value:c},f.createElement(_i.Provider,{children:t,value:g}))}function va({children:e,location:t}){return function(e,t){return ia(e,t)}(ya(e),t)}f.memo(function({routes:e,manifest:t,future:n,state:r,isStatic:i,onError:a}){return ia(e,void 0,{manifest:t,state:r,isStatic:i,onError:a,future:n})}),f.Component;function ya(e,t=[]){let n=[];return f.Children.forEach(e,(e,r)=>{if(!f.isValidElement(e))return;let i=[...t,r];if(e.type===f.Fragment){n.push.apply(n,ya(e.props.children,i));return}mn(e.type===ga,`[${typeof e.type==`string`?e.type:e.type.name}] is not a <Route> component. All component children of <Routes> must be a <Route> or <React.Fragment>`),mn(!e.props.index||!e.props.children,`An index route cannot have child routes.`);let a={id:e.props.id||i.join(`-`),caseSensitive:e.props.caseSensitive,element:e.props.element,Component:e.props.Component,index:e.props.index,path:e.props.path,middleware:e.props.middleware,loader:e.props.loader,action:e.props.action,hydrateFallbackElement:e.props.hydrateFallbackElement,HydrateFallback:e.props.HydrateFallback,errorElement:e.props.errorElement,ErrorBoundary:e.props.ErrorBoundary,hasErrorBoundary:e.props.hasErrorBoundary===!0||e.props.ErrorBoundary!=null||e.props.errorElement!=null,shouldRevalidate:e.props.shouldRevalidate,handle:e.props.handle,lazy:e.props.lazy};e.props.children&&(a.children=ya(e.props.children,i)),n.push(a)}),n}var ba=`get`,xa=`application/x-www-form-urlencoded`;function Sa(e){return typeof HTMLElement<`u`&&e instanceof HTMLElement}function Ca(e=``){return new URLSearchParams(typeof e==`string`||Array.isArray(e)||e instanceof URLSearchParams?e:Object.keys(e).reduce((t,n)=>{let r=e[n];return t.concat(Array.isArray(r)?r.map(e=>[n,e]):[[n,r]])},[]))}var wa=null,Ta=new Set([`application/x-www-form-urlencoded`,`multipart/form-data`,`text/plain`]);function Ea(e){return e!=null&&!Ta.has(e)?(hn(!1,`"${e}" is not a valid \`encType\` for \`<Form>\`/\`<fetcher.Form>\` and will default to "${xa}"`),null):e}Object.getOwnPropertyNames(Object.prototype).sort().join(`\0`);function eo(e,t){if(e===!1||e==null)throw Error(t)}function to(e,t,n,r){let i=typeof e==`string`?new URL(e,typeof window>`u`?`server://singlefetch/`:window.location.origin):e;return i.pathname=n?i.pathname.endsWith(`/`)?`${i.pathname}_.${r}`:`${i.pathname}.${r}`:i.pathname===`/`?`_root.${r}`:t&&yr(i.pathname,t)===`/`?`${ei(t)}/_root.${r}`:`${ei(i.pathname)}.${r}`,i}async function no(e,t){if(e.id in t)return t[e.id];try{let n=await import(e.module);return t[e.id]=n,n}catch(t){return console.error(`Error loading route module \`${e.module}\`, reloading page...`),console.error(t),window.__reactRouterContext&&window.__reactRouterContext.isSpaMode,window.location.reload(),new Promise(()=>{})}}function ro(e){return e==null?!1:e.href==null?e.rel===`preload`&&typeof e.imageSrcSet==`string`&&typeof e.imageSizes==`string`:typeof e.rel==`string`&&typeof e.href==`string`}async function io(e,t,n){return function(e,t){let n=new Set;return e.reduce((e,t)=>{let r=JSON.stringify(function(e){let t={},n=Object.keys(e).sort();for(let r of n)t[r]=e[r];return t}(t));return n.has(r)||(n.add(r),e.push({key:r,link:t})),e},[])}((await Promise.all(e.map(async e=>{let r=t.routes[e.route.id];if(r){let e=await no(r,n);return e.links?e.links():[]}return[]}))).flat(1).filter(ro).filter(e=>e.rel===`stylesheet`||e.rel===`preload`).map(e=>e.rel===`stylesheet`?{...e,rel:`prefetch`,as:`style`}:{...e,rel:`prefetch`}))}function ao(e,t,n,r,i,a){let o=(e,t)=>!n[t]||e.route.id!==n[t].route.id,s=(e,t)=>n[t].pathname!==e.pathname||n[t].route.path?.endsWith(`*`)&&n[t].params[`*`]!==e.params[`*`];return a===`assets`?t.filter((e,t)=>o(e,t)||s(e,t)):a===`data`?t.filter((t,a)=>{let c=r.routes[t.route.id];if(!c||!c.hasLoader)return!1;if(o(t,a)||s(t,a))return!0;if(t.route.shouldRevalidate){let r=t.route.shouldRevalidate({currentUrl:new URL(i.pathname+i.search+i.hash,window.origin),currentParams:n[0]?.params||{},nextUrl:new URL(e,window.origin),nextParams:t.params,defaultShouldRevalidate:!0});if(typeof r==`boolean`)return r}return!0}):[]}function oo(e,t,{includeHydrateFallback:n}={}){return function(e){return[...new Set(e)]}(e.map(e=>{let r=t.routes[e.route.id];if(!r)return[];let i=[r.module];return r.clientActionModule&&(i=i.concat(r.clientActionModule)),r.clientLoaderModule&&(i=i.concat(r.clientLoaderModule)),n&&r.hydrateFallbackModule&&(i=i.concat(r.hydrateFallbackModule)),r.imports&&(i=i.concat(r.imports)),i}).flat(1))}function so(){let e=f.useContext(ui);return eo(e,`You must render this element inside a <DataRouterContext.Provider> element`),e}var co=f.createContext(void 0);function lo(){let e=f.useContext(co);return eo(e,`You must render this element inside a <HydratedRouter> element`),e}function uo(e,t){return n=>{e&&e(n),n.defaultPrevented||t(n)}}function fo({page:e,...t}){let n=f.useContext(fi),{nonce:r}=lo(),{router:i}=so(),a=f.useMemo(()=>rr(i.routes,e,i.basename),[i.routes,e,i.basename]);return a?(t.nonce==null&&r&&(t={...t,nonce:r}),n?f.createElement(po,{page:e,matches:a,...t}):f.createElement(mo,{page:e,matches:a,...t})):null}function po({page:e,matches:t,...n}){let r=Ti(),{future:i}=lo(),{basename:a}=so(),o=f.useMemo(()=>{if(e===r.pathname+r.search+r.hash)return[];let n=to(e,a,i.v8_trailingSlashAwareDataRequests,`rsc`),o=!1,s=[];for(let e of t)typeof e.route.shouldRevalidate==`function`?o=!0:s.push(e.route.id);return o&&s.length>0&&n.searchParams.set(`_routes`,s.join(`,`)),[n.pathname+n.search]},[a,i.v8_trailingSlashAwareDataRequests,e,r,t]);return f.createElement(f.Fragment,null,o.map(e=>f.createElement(`link`,{key:e,rel:`prefetch`,as:`fetch`,href:e,...n})))}function mo({page:e,matches:t,...n}){let r=Ti(),{future:i,manifest:a,routeModules:o}=lo(),{basename:s}=so(),{loaderData:c,matches:l}=function(){let e=f.useContext(di);return eo(e,`You must render this element inside a <DataRouterStateContext.Provider> element`),e}(),u=f.useMemo(()=>ao(e,t,l,a,r,`data`),[e,t,l,a,r]),d=f.useMemo(()=>ao(e,t,l,a,r,`assets`),[e,t,l,a,r]),p=f.useMemo(()=>{if(e===r.pathname+r.search+r.hash)return[];let n=new Set,l=!1;if(t.forEach(e=>{let t=a.routes[e.route.id];t&&t.hasLoader&&(!u.some(t=>t.route.id===e.route.id)&&e.route.id in c&&o[e.route.id]?.shouldRevalidate||t.hasClientLoader?l=!0:n.add(e.route.id))}),n.size===0)return[];let d=to(e,s,i.v8_trailingSlashAwareDataRequests,`data`);return l&&n.size>0&&d.searchParams.set(`_routes`,t.filter(e=>n.has(e.route.id)).map(e=>e.route.id).join(`,`)),[d.pathname+d.search]},[s,i.v8_trailingSlashAwareDataRequests,c,r,a,u,t,e,o]),m=f.useMemo(()=>oo(d,a),[d,a]),h=function(e){let{manifest:t,routeModules:n}=lo(),[r,i]=f.useState([]);return f.useEffect(()=>{let r=!1;return io(e,t,n).then(e=>{r||i(e)}),()=>{r=!0}},[e,t,n]),r}(d);return f.createElement(f.Fragment,null,p.map(e=>f.createElement(`link`,{key:e,rel:`prefetch`,as:`fetch`,href:e,...n})),m.map(e=>f.createElement(`link`,{key:e,rel:`modulepreload`,href:e,...n})),h.map(({key:e,link:t})=>f.createElement(`link`,{key:e,nonce:n.nonce,...t,crossOrigin:t.crossOrigin??n.crossOrigin})))}function ho(...e){return t=>{e.forEach(e=>{typeof e==`function`?e(t):e!=null&&(e.current=t)})}}co.displayName=`FrameworkContext`,f.Component;var go=typeof window<`u`&&window.document!==void 0&&window.document.createElement!==void 0;try{go&&(window.__reactRouterVersion=`7.18.8`)}catch{}var j=f.forwardRef(function({onClick:e,discover:t=`render`,prefetch:n=`none`,relative:r,reloadDocument:i,replace:a,mask:o,state:s,target:c,to:l,preventScrollReset:u,viewTransition:d,defaultShouldRevalidate:p,...m},h){let{basename:g,navigator:_,useTransitions:v}=f.useContext(gi),y=typeof l==`string`&&cn.test(l),b=oi(l,g);l=b.to;let x=Ci(l,{relative:r}),S=Ti(),C=null;if(o){let e=wr(o,[],S.mask?S.mask.pathname:`/`,!0);g!==`/`&&(e.pathname=e.pathname===`/`?g:Er([g,e.pathname])),C=_.createHref(e)}let[w,T,E]=function(e,t){let n=f.useContext(co),[r,i]=f.useState(!1),[a,o]=f.useState(!1),{onFocus:s,onBlur:c,onMouseEnter:l,onMouseLeave:u,onTouchStart:d}=t,p=f.useRef(null);f.useEffect(()=>{if(e===`render`&&o(!0),e===`viewport`){let e=new IntersectionObserver(e=>{e.forEach(e=>{o(e.isIntersecting)})},{threshold:.5});return p.current&&e.observe(p.current),()=>{e.disconnect()}}},[e]),f.useEffect(()=>{if(r){let e=setTimeout(()=>{o(!0)},100);return()=>{clearTimeout(e)}}},[r]);let m=()=>{i(!0)},h=()=>{i(!1),o(!1)};return n?e===`intent`?[a,p,{onFocus:uo(s,m),onBlur:uo(c,h),onMouseEnter:uo(l,m),onMouseLeave:uo(u,h),onTouchStart:uo(d,m)}]:[a,p,{}]:[!1,p,{}]}(n,m),D=bo(l,{replace:a,mask:o,state:s,target:c,preventScrollReset:u,relative:r,viewTransition:d,defaultShouldRevalidate:p,useTransitions:v}),O=!(b.isExternal||i),ee=(O?C:void 0)||b.absoluteURL||x;tr(ee);let te=f.createElement(`a`,{...m,...E,href:ee,onClick:O?function(t){e&&e(t),t.defaultPrevented||D(t)}:e,ref:ho(h,T),target:c,"data-discover":!y&&t===`render`?`true`:void 0});return w&&!y?f.createElement(f.Fragment,null,te,f.createElement(fo,{page:x})):te});j.displayName=`Link`;var _o=f.forwardRef(function({"aria-current":e=`page`,caseSensitive:t=!1,className:n=``,end:r=!1,style:i,to:a,viewTransition:o,children:s,...c},l){let u=ra(a,{relative:c.relative}),d=Ti(),p=f.useContext(di),{navigator:m,basename:h}=f.useContext(gi),g=p!=null&&To(u)&&o===!0,_=m.encodeLocation?m.encodeLocation(u).pathname:u.pathname,v=d.pathname,y=p&&p.navigation&&p.navigation.location?p.navigation.location.pathname:null;t||(v=v.toLowerCase(),y=y?y.toLowerCase():null,_=_.toLowerCase()),y&&h&&(y=yr(y,h)||y);let b=_!==`/`&&_.endsWith(`/`)?_.length-1:_.length,x=v===_||!r&&v.startsWith(_)&&v.charAt(b)===`/`,S=y!=null&&(y===_||!r&&y.startsWith(_)&&y.charAt(_.length)===`/`),C={isActive:x,isPending:S,isTransitioning:g},w=x?e:void 0,T;T=typeof n==`function`?n(C):[n,x?`active`:null,S?`pending`:null,g?`transitioning`:null].filter(Boolean).join(` `);let E=typeof i==`function`?i(C):i;return f.createElement(j,{...c,"aria-current":w,className:T,ref:l,style:E,to:a,viewTransition:o},typeof s==`function`?s(C):s)});_o.displayName=`NavLink`;var vo=f.forwardRef(({discover:e=`render`,fetcherKey:t,navigate:n,reloadDocument:r,replace:i,state:a,method:o=ba,action:s,onSubmit:c,relative:l,preventScrollReset:u,viewTransition:d,defaultShouldRevalidate:p,...m},h)=>{let{useTransitions:g}=f.useContext(gi),_=function(){let{router:e}=yo(`useSubmit`),{basename:t}=f.useContext(gi),n=fa(`useRouteId`),r=e.fetch,i=e.navigate;return f.useCallback(async(e,a={})=>{let{action:o,method:s,encType:c,formData:l,body:u}=function(e,t){let n,r,i,a,o;if(Sa(e)&&e.tagName.toLowerCase()===`form`){let o=e.getAttribute(`action`);r=o?yr(o,t):null,n=e.getAttribute(`method`)||ba,i=Ea(e.getAttribute(`enctype`))||xa,a=new FormData(e)}else if(Sa(e)&&e.tagName.toLowerCase()===`button`||Sa(e)&&e.tagName.toLowerCase()===`input`&&(e.type===`submit`||e.type===`image`)){let o=e.form;if(o==null)throw Error(`Cannot submit a <button> or <input type="submit"> without a <form>`);let s=e.getAttribute(`formaction`)||o.getAttribute(`action`);if(r=s?yr(s,t):null,n=e.getAttribute(`formmethod`)||o.getAttribute(`method`)||ba,i=Ea(e.getAttribute(`formenctype`))||Ea(o.getAttribute(`enctype`))||xa,a=new FormData(o,e),!function(){if(wa===null)try{new FormData(document.createElement(`form`),0),wa=!1}catch{wa=!0}return wa}()){let{name:t,type:n,value:r}=e;if(n===`image`){let e=t?`${t}.`:``;a.append(`${e}x`,`0`),a.append(`${e}y`,`0`)}else t&&a.append(t,r)}}else if(Sa(e))throw Error(`Cannot submit element that is not <form>, <button>, or <input type="submit|image">`);else n=ba,r=null,i=xa,o=e;return a&&i===`text/plain`&&(o=a,a=void 0),{action:r,method:n.toLowerCase(),encType:i,formData:a,body:o}}(e,t);if(a.navigate===!1){let e=a.fetcherKey||Co();await r(e,n,a.action||o,{defaultShouldRevalidate:a.defaultShouldRevalidate,preventScrollReset:a.preventScrollReset,formData:l,body:u,formMethod:a.method||s,formEncType:a.encType||c,flushSync:a.flushSync})}else await i(a.action||o,{defaultShouldRevalidate:a.defaultShouldRevalidate,preventScrollReset:a.preventScrollReset,formData:l,body:u,formMethod:a.method||s,formEncType:a.encType||c,replace:a.replace,state:a.state,fromRouteId:n,flushSync:a.flushSync,viewTransition:a.viewTransition})},[r,i,t,n])}(),v=wo(s,{relative:l}),y=o.toLowerCase()===`get`?`get`:`post`,b=typeof s==`string`&&cn.test(s);return f.createElement(`form`,{ref:h,method:y,action:v,onSubmit:r?c:e=>{if(c&&c(e),e.defaultPrevented)return;e.preventDefault();let r=e.nativeEvent.submitter,s=r?.getAttribute(`formmethod`)||o,m=()=>_(r||e.currentTarget,{fetcherKey:t,method:s,navigate:n,replace:i,state:a,relative:l,preventScrollReset:u,viewTransition:d,defaultShouldRevalidate:p});g&&n!==!1?f.startTransition(()=>m()):m()},...m,"data-discover":!b&&e===`render`?`true`:void 0})});vo.displayName=`Form`;function yo(e){let t=f.useContext(ui);return mn(t,function(e){return`${e} must be used within a data router.  See https://reactrouter.com/en/main/routers/picking-a-router.`}(e)),t}function bo(e,{target:t,replace:n,mask:r,state:i,preventScrollReset:a,relative:o,viewTransition:s,defaultShouldRevalidate:c,useTransitions:l}={}){let u=ta(),d=Ti(),p=ra(e,{relative:o});return f.useCallback(m=>{if(function(e,t){return e.button===0&&(!t||t===`_self`)&&!(e.metaKey||e.altKey||e.ctrlKey||e.shiftKey)}(m,t)){m.preventDefault();let t=n===void 0?vn(d)===vn(p):n,h=()=>u(e,{replace:t,mask:r,state:i,preventScrollReset:a,relative:o,viewTransition:s,defaultShouldRevalidate:c});l?f.startTransition(()=>h()):h()}},[d,u,p,n,r,i,t,e,a,o,s,c,l])}function xo(e){hn(typeof URLSearchParams<`u`,"You cannot use the `useSearchParams` hook in a browser that does not support the URLSearchParams API. If you need to support Internet Explorer 11, we recommend you load a polyfill such as https://github.com/ungap/url-search-params.");let t=f.useRef(Ca(e)),n=f.useRef(!1),r=Ti(),i=f.useMemo(()=>function(e,t){let n=Ca(e);return t&&t.forEach((e,r)=>{n.has(r)||t.getAll(r).forEach(e=>{n.append(r,e)})}),n}(r.search,n.current?null:t.current),[r.search]),a=ta();return[i,f.useCallback((e,t)=>{let r=Ca(typeof e==`function`?e(new URLSearchParams(i)):e);n.current=!0,a(`?`+r,t)},[a,i])]}var So=0,Co=()=>`__${String(++So)}__`;function wo(e,{relative:t}={}){let{basename:n}=f.useContext(gi),r=f.useContext(vi);mn(r,`useFormAction must be used inside a RouteContext`);let[i]=r.matches.slice(-1),a={...ra(e||`.`,{relative:t})},o=Ti();if(e==null){a.search=o.search;let e=new URLSearchParams(a.search),t=e.getAll(`index`);if(t.some(e=>e===``)){e.delete(`index`),t.filter(e=>e).forEach(t=>e.append(`index`,t));let n=e.toString();a.search=n?`?${n}`:``}}(!e||e===`.`)&&i.route.index&&(a.search=a.search?a.search.replace(/^\?/,`?index&`):`?index`),n!==`/`&&(a.pathname=a.pathname===`/`?n:Er([n,a.pathname]));let s=vn(a);return tr(s),s}function To(e,{relative:t}={}){let n=f.useContext(pi);mn(n!=null,"`useViewTransitionState` must be used within `react-router-dom`'s `RouterProvider`.  Did you accidentally import `RouterProvider` from `react-router`?");let{basename:r}=yo(`useViewTransitionState`),i=ra(e,{relative:t});if(!n.isTransitioning)return!1;let a=yr(n.currentLocation.pathname,r)||n.currentLocation.pathname,o=yr(n.nextLocation.pathname,r)||n.nextLocation.pathname;return gr(i.pathname,o)!=null||gr(i.pathname,a)!=null}var Eo=sn(),es=class extends Error{code;constructor(e,t=``){super(t),this.code=e}};function ts(e,t){return e instanceof es&&e.code.startsWith(t)}function ns({data:e,errors:t}){let n=t?.[0];if(!n&&e)return e;let r=n?.extensions?.code;throw new es(typeof r==`string`?r:`INTERNAL`,n?.message)}async function rs(e,t,n,r){return is(`/graphql`,{method:`POST`,headers:{authorization:`Bearer ${e}`,"content-type":`application/json`},body:JSON.stringify({query:t.toString(),variables:n}),signal:r})}async function is(e,t){return ns(await fetch(e,t).then(e=>e.json()).catch(()=>{throw new es(`UNAVAILABLE`)}))}var as=`streamed`,os=new vt({defaultOptions:{queries:{gcTime:0,networkMode:`always`,retry:(e,t)=>ts(t,`UNAVAILABLE`)||ts(t,`RATE_LIMITED`),retryDelay:1e3,refetchOnWindowFocus:!1},mutations:{networkMode:`always`}}});function ss(){os.invalidateQueries({predicate:({queryKey:e})=>e[0]!==as})}var M=e=>typeof e==`string`,cs=()=>{let e,t,n=new Promise((n,r)=>{e=n,t=r});return n.resolve=e,n.reject=t,n},ls=e=>e==null?``:String(e),us=e=>e?.callbackApi??e?.constructor?.callbackApi,ds=(e,t,n)=>{e.forEach(e=>{t[e]&&(n[e]=t[e])})},fs=/###/g,ps=e=>e&&e.includes(`###`)?e.replace(fs,`.`):e,ms=e=>!e||M(e),hs=(e,t,n)=>{let r=M(t)?t.split(`.`):t,i=0;for(;i<r.length-1;){if(ms(e))return{};let t=ps(r[i]);!e[t]&&n&&(e[t]=new n),e=Object.prototype.hasOwnProperty.call(e,t)?e[t]:{},++i}return ms(e)?{}:{obj:e,k:ps(r[i])}},gs=(e,t,n)=>{let{obj:r,k:i}=hs(e,t,Object);if(r!==void 0||t.length===1){r[i]=n;return}let a=t[t.length-1],o=t.slice(0,t.length-1),s=hs(e,o,Object);for(;s.obj===void 0&&o.length;)a=`${o[o.length-1]}.${a}`,o=o.slice(0,o.length-1),(s=hs(e,o,Object))?.obj&&s.obj[`${s.k}.${a}`]!==void 0&&(s.obj=void 0);s.obj[`${s.k}.${a}`]=n},_s=(e,t,n,r)=>{let{obj:i,k:a}=hs(e,t,Object);i[a]=i[a]||[],i[a].push(n)},vs=(e,t)=>{let{obj:n,k:r}=hs(e,t);if(n&&Object.prototype.hasOwnProperty.call(n,r))return n[r]},ys=(e,t,n)=>{let r=vs(e,n);return r===void 0?vs(t,n):r},bs=(e,t,n)=>{for(let r in t)r!==`__proto__`&&r!==`constructor`&&(Object.prototype.hasOwnProperty.call(e,r)?M(e[r])||e[r]instanceof String||M(t[r])||t[r]instanceof String?n&&(e[r]=t[r]):bs(e[r],t[r],n):e[r]=t[r]);return e},xs=e=>e.replace(/[\-\[\]\/\{\}\(\)\*\+\?\.\\\^\$\|]/g,`\\$&`),Ss={"&":`&amp;`,"<":`&lt;`,">":`&gt;`,'"':`&quot;`,"'":`&#39;`,"/":`&#x2F;`},Cs=e=>M(e)?e.replace(/[&<>"'\/]/g,e=>Ss[e]):e,ws=class{constructor(e){this.capacity=e,this.regExpMap=new Map,this.regExpQueue=[]}getRegExp(e){let t=this.regExpMap.get(e);if(t!==void 0)return t;let n=new RegExp(e);return this.regExpQueue.length===this.capacity&&this.regExpMap.delete(this.regExpQueue.shift()),this.regExpMap.set(e,n),this.regExpQueue.push(e),n}},Ts=[` `,`,`,`?`,`!`,`;`],Es=new ws(20),ec=(e,t,n)=>{t||=``,n||=``;let r=Ts.filter(e=>!t.includes(e)&&!n.includes(e));if(r.length===0)return!0;let i=Es.getRegExp(`(${r.map(e=>e===`?`?`\\?`:e).join(`|`)})`),a=!i.test(e);if(!a){let t=e.indexOf(n);t>0&&!i.test(e.substring(0,t))&&(a=!0)}return a},tc=(e,t,n=`.`)=>{if(!e)return;if(e[t])return Object.prototype.hasOwnProperty.call(e,t)?e[t]:void 0;let r=t.split(n),i=e;for(let e=0;e<r.length;){if(!i||typeof i!=`object`)return;let t,a=``;for(let o=e;o<r.length;++o)if(o!==e&&(a+=n),a+=r[o],typeof(t=i[a])!=`function`&&a!==`__proto__`||Object.prototype.hasOwnProperty.call(i,a)||(t=void 0),t!==void 0){if([`string`,`number`,`boolean`].includes(typeof t)&&o<r.length-1)continue;e+=o-e+1;break}i=t}return i},nc=e=>e?.replace(/_/g,`-`),rc={type:`logger`,log(e){this.output(`log`,e)},warn(e){this.output(`warn`,e)},error(e){this.output(`error`,e)},output(e,t){console?.[e]?.apply?.(console,t)}},ic=new class e{constructor(e,t={}){this.init(e,t)}init(e,t={}){this.prefix=t.prefix||`i18next:`,this.logger=e||rc,this.options=t,this.debug=t.debug,this.seen=new Set}log(...e){return this.forward(e,`log`,``,!0)}warn(...e){return this.forward(e,`warn`,``,!0)}error(...e){return this.forward(e,`error`,``)}deprecate(...e){return this.forward(e,`warn`,`WARNING DEPRECATED: `,!0)}once(e,t,...n){return!this.debug||this.seen.has(e)||this.seen.size>=1e3?null:(this.seen.add(e),this[t](...n))}forward(e,t,n,r){return r&&!this.debug?null:(e=e.map(e=>M(e)?e.replace(/[\r\n\x00-\x1F\x7F]/g,` `):e),M(e[0])&&(e[0]=`${n}${this.prefix} ${e[0]}`),this.logger[t](e))}create(t){return new e(this.logger,{prefix:`${this.prefix}:${t}:`,...this.options})}clone(t){return t||=this.options,t.prefix=t.prefix||this.prefix,new e(this.logger,t)}},ac=class{constructor(){this.observers={}}on(e,t){return e.split(` `).forEach(e=>{this.observers[e]||(this.observers[e]=new Map);let n=this.observers[e].get(t)||0;this.observers[e].set(t,n+1)}),this}off(e,t){(typeof e==`string`?e.split(` `):[e]).forEach(e=>{this.observers[e]&&(t?this.observers[e].delete(t):delete this.observers[e])})}once(e,t){let n=(...r)=>{t(...r),this.off(e,n)};return this.on(e,n),this}emit(e,...t){this.observers[e]&&Array.from(this.observers[e].entries()).forEach(([e,n])=>{for(let r=0;r<n;r++)e(...t)}),this.observers[`*`]&&Array.from(this.observers[`*`].entries()).forEach(([n,r])=>{for(let i=0;i<r;i++)n(e,...t)})}},oc=new WeakSet,sc=class extends ac{constructor(e,t={ns:[`translation`],defaultNS:`translation`}){super(),this.data=e||{},this.options=t,this.logger=ic.create(`resourceStore`),this.options.keySeparator===void 0&&(this.options.keySeparator=`.`),this.options.ignoreJSONStructure===void 0&&(this.options.ignoreJSONStructure=!0)}addNamespaces(e){this.options.ns.includes(e)||this.options.ns.push(e)}removeNamespaces(e){let t=this.options.ns.indexOf(e);t>-1&&this.options.ns.splice(t,1)}deprecateDottedLng(e){this.logger.once(e,`deprecate`,`${e}: a dotted language ('en.translation.key') that carries the namespace and key is removed in v27; pass language, namespace and key as separate arguments`)}getResource(e,t,n,r={}){let i=r.keySeparator===void 0?this.options.keySeparator:r.keySeparator,a=r.ignoreJSONStructure===void 0?this.options.ignoreJSONStructure:r.ignoreJSONStructure,o;e.includes(`.`)?(this.deprecateDottedLng(`getResource`),o=e.split(`.`)):(o=[e,t],n&&(Array.isArray(n)?o.push(...n):M(n)&&i?o.push(...n.split(i)):o.push(n)));let s=vs(this.data,o);return s==null&&!t&&!n&&e.includes(`.`)&&(e=o[0],t=o[1],n=o.slice(2).join(`.`)),s!=null||!a||!M(n)?s:tc(this.data?.[e]?.[t],n,i)}addResource(e,t,n,r,i={silent:!1}){let a=i.keySeparator===void 0?this.options.keySeparator:i.keySeparator,o=[e,t];n&&(o=o.concat(a?n.split(a):n)),e.includes(`.`)&&(this.deprecateDottedLng(`addResource`),o=e.split(`.`),r=t,t=o[1]),this.addNamespaces(t),gs(this.data,o,r),i.silent||this.emit(`added`,e,t,n,r)}addResources(e,t,n,r={silent:!1}){for(let r in n)(M(n[r])||Array.isArray(n[r]))&&this.addResource(e,t,r,n[r],{silent:!0});r.silent||this.emit(`added`,e,t,n)}addResourceBundle(e,t,n,r,i,a={silent:!1,skipCopy:!1}){let o=[e,t];e.includes(`.`)&&(this.deprecateDottedLng(`addResourceBundle`),o=e.split(`.`),r=n,n=t,t=o[1]),this.addNamespaces(t);let s=vs(this.data,o)||{};a.skipCopy||(n=JSON.parse(JSON.stringify(n))),r?bs(s,n,i):s={...s,...n},gs(this.data,o,s),a.silent||this.emit(`added`,e,t,n)}removeResourceBundle(e,t){this.hasResourceBundle(e,t)&&delete this.data[e][t],this.removeNamespaces(t),this.emit(`removed`,e,t)}hasResourceBundle(e,t){return this.getResource(e,t)!==void 0}getResourceBundle(e,t){return t||=this.options.defaultNS,this.getResource(e,t)}getDataByLanguage(e){return this.data[e]}hasLanguageSomeTranslations(e){let t=this.getDataByLanguage(e);return!!(t&&Object.keys(t)||[]).find(e=>{let n=t[e];return oc.has(n)?!0:!n||Object.keys(n).length===0?!1:(typeof n==`object`&&oc.add(n),!0)})}toJSON(){return this.data}},cc={processors:{},addPostProcessor(e){this.processors[e.name]=e},handle(e,t,n,r,i){return e.forEach(e=>{t=this.processors[e]?.process(t,n,r,i)??t}),t}},lc=Symbol(`i18next/PATH_KEY`);function uc(e,t){let{[lc]:n}=e(function(){let e=[],t=Object.create(null),n;return t.get=(r,i)=>(n?.revoke?.(),i===lc?e:(e.push(i),n=Proxy.revocable(r,t),n.proxy)),Proxy.revocable(Object.create(null),t).proxy}()),r=t?.keySeparator??`.`,i=t?.nsSeparator??`:`,a=t?.enableSelector===`strict`;if(n.length>1&&i){let e=t?.ns,o=a?Array.isArray(e)?e:e?[e]:null:Array.isArray(e)?e:null;if(o&&(a?o:o.length>1?o.slice(1):[]).includes(n[0]))return`${n[0]}${i}${n.slice(1).join(r)}`}return n.join(r)}var dc=e=>!M(e)&&typeof e!=`boolean`&&typeof e!=`number`,fc=class e extends ac{constructor(e,t={}){super(),ds([`resourceStore`,`languageUtils`,`pluralResolver`,`interpolator`,`backendConnector`,`i18nFormat`,`utils`,`ownPostProcessors`],e,this),this.options=t,this.options.keySeparator===void 0&&(this.options.keySeparator=`.`),this.logger=ic.create(`translator`),this.checkedLoadedFor={}}changeLanguage(e){e&&(this.language=e)}exists(e,t={interpolation:{}}){let n={...t};if(e==null)return!1;let r=this.resolve(e,n);if(r?.res===void 0)return!1;let i=dc(r.res);return!(n.returnObjects===!1&&i)}extractFromKey(e,t){let n=t.nsSeparator===void 0?this.options.nsSeparator:t.nsSeparator;n===void 0&&(n=`:`);let r=t.keySeparator===void 0?this.options.keySeparator:t.keySeparator,i=t.ns||this.options.defaultNS||[],a=n&&e.includes(n),o=!this.options.userDefinedKeySeparator&&!t.keySeparator&&!this.options.userDefinedNsSeparator&&!t.nsSeparator&&!ec(e,n,r);if(a&&!o){let t=e.match(this.interpolator.nestingRegexp);if(t&&t.length>0)return{key:e,namespaces:M(i)?[i]:i};let a=e.split(n);(n!==r||n===r&&this.options.ns.includes(a[0]))&&(i=a.shift()),e=a.join(r)}return{key:e,namespaces:M(i)?[i]:i}}translate(t,n,r){let i=typeof n==`object`?{...n}:n;if(typeof i!=`object`&&this.options.overloadTranslationOptionHandler&&(i=this.options.overloadTranslationOptionHandler(arguments)),typeof i==`object`&&(i={...i}),i||={},t==null)return``;typeof t==`function`&&(t=uc(t,{...this.options,...i})),Array.isArray(t)||(t=[String(t)]),t=t.map(e=>typeof e==`function`?uc(e,{...this.options,...i}):String(e));let a=i.returnDetails===void 0?this.options.returnDetails:i.returnDetails,o=i.keySeparator===void 0?this.options.keySeparator:i.keySeparator,{key:s,namespaces:c}=this.extractFromKey(t[t.length-1],i),l=c[c.length-1],u=i.nsSeparator===void 0?this.options.nsSeparator:i.nsSeparator;u===void 0&&(u=`:`);let d=i.lng||this.language,f=i.appendNamespaceToCIMode||this.options.appendNamespaceToCIMode;if(d?.toLowerCase()===`cimode`)return f?a?{res:`${l}${u}${s}`,usedKey:s,exactUsedKey:s,usedLng:d,usedNS:l,usedParams:this.getUsedParamsDetails(i)}:`${l}${u}${s}`:a?{res:s,usedKey:s,exactUsedKey:s,usedLng:d,usedNS:l,usedParams:this.getUsedParamsDetails(i)}:s;let p=this.resolve(t,i),m=p?.res,h=p?.usedKey||s,g=p?.exactUsedKey||s,_=[`[object Number]`,`[object Function]`,`[object RegExp]`],v=i.joinArrays===void 0?this.options.joinArrays:i.joinArrays,y=!this.i18nFormat||this.i18nFormat.handleAsObject,b=i.count!==void 0&&!M(i.count),x=e.hasDefaultValue(i),S=b?this.pluralResolver.getSuffix(d,i.count,i):``,C=i.ordinal&&b?this.pluralResolver.getSuffix(d,i.count,{ordinal:!1}):``,w=b&&!i.ordinal&&i.count===0,T=w&&i[`defaultValue${this.options.pluralSeparator}zero`]||i[`defaultValue${S}`]||i[`defaultValue${C}`]||i.defaultValue,E=m;y&&!m&&x&&(E=T);let D=dc(E),O=Object.prototype.toString.apply(E);if(y&&E&&D&&!_.includes(O)&&!(M(v)&&Array.isArray(E))){if(!i.returnObjects&&!this.options.returnObjects){this.options.returnedObjectHandler||(this.logger.warn(`accessing an object - but returnObjects options is not enabled!`),this.logger.once(`returnedObject`,`deprecate`,`accessing an object without returnObjects returns a sentence about it today; from v27 t() returns the key, as for a missing key (returnedObjectHandler can keep today's text)`));let e=this.options.returnedObjectHandler?this.options.returnedObjectHandler(h,E,{...i,ns:c}):`key '${s} (${this.language})' returned an object instead of string.`;return a?(p.res=e,p.usedParams=this.getUsedParamsDetails(i),p):e}if(o){let e=Array.isArray(E),t=e?[]:{},n=e?g:h;for(let e in E)if(Object.prototype.hasOwnProperty.call(E,e)){let r=`${n}${o}${e}`;t[e]=x&&!m?this.translate(r,{...i,defaultValue:dc(T)?T[e]:void 0,joinArrays:!1,ns:c}):this.translate(r,{...i,joinArrays:!1,ns:c}),t[e]===r&&(t[e]=E[e])}m=t}}else if(y&&M(v)&&Array.isArray(m))m=m.join(v),m&&=this.extendTranslation(m,t,i,p,r);else{let e=!1,n=!1;!this.isValidLookup(m)&&x&&(e=!0,m=T),this.isValidLookup(m)||(n=!0,m=s);let a=(i.missingKeyNoValueFallbackToKey||this.options.missingKeyNoValueFallbackToKey)&&n?void 0:m,c=x&&T!==m&&this.options.updateMissing;if(n||e||c){if(this.logger.log(c?`updateKey`:`missingKey`,d,l,b&&!c?`${s}${this.pluralResolver.getSuffix(d,i.count,i)}`:s,c?T:m),o){let e=this.resolve(s,{...i,keySeparator:!1});e&&e.res&&this.logger.warn(`Seems the loaded translations were in flat JSON format instead of nested. Either set keySeparator: false on init or make sure your translations are published in nested format.`)}let e=[],t=this.languageUtils.getFallbackCodes(this.options.fallbackLng,i.lng||this.language);if(this.options.saveMissingTo===`fallback`&&t&&t[0])for(let n=0;n<t.length;n++)e.push(t[n]);else this.options.saveMissingTo===`all`?e=this.languageUtils.toResolveHierarchy(i.lng||this.language):e.push(i.lng||this.language);let n=(e,t,n)=>{let r=x&&n!==m?n:a;this.options.missingKeyHandler?this.options.missingKeyHandler(e,l,t,r,c,i):this.backendConnector?.saveMissing&&this.backendConnector.saveMissing(e,l,t,r,c,i,void 0,this.utils?.hasLoadedNamespace),this.emit(`missingKey`,e,l,t,m)};this.options.saveMissing&&(this.options.saveMissingPlurals&&b?e.forEach(e=>{let t=this.pluralResolver.getSuffixes(e,i);w&&i[`defaultValue${this.options.pluralSeparator}zero`]&&!t.includes(`${this.options.pluralSeparator}zero`)&&t.push(`${this.options.pluralSeparator}zero`),t.forEach(t=>{n([e],s+t,i[`defaultValue${t}`]||T)})}):n(e,s,T))}m=this.extendTranslation(m,t,i,p,r),n&&m===s&&this.options.appendNamespaceToMissingKey&&(m=`${l}${u}${s}`),(n||e)&&this.options.parseMissingKeyHandler&&(m=this.options.parseMissingKeyHandler(this.options.appendNamespaceToMissingKey?`${l}${u}${s}`:s,e?m:void 0,i))}return a?(p.res=m,p.usedParams=this.getUsedParamsDetails(i),p):m}extendTranslation(e,t,n,r,i){if(this.i18nFormat?.parse)e=this.i18nFormat.parse(e,{...this.options.interpolation.defaultVariables,...n},n.lng||this.language||r.usedLng,r.usedNS,r.usedKey,{resolved:r});else if(!n.skipInterpolation){n.interpolation&&this.interpolator.init({...n,interpolation:{...this.options.interpolation,...n.interpolation}});let a=M(e)&&(n?.interpolation?.skipOnVariables===void 0?this.options.interpolation.skipOnVariables:n.interpolation.skipOnVariables),o;if(a){let t=e.match(this.interpolator.nestingRegexp);o=t&&t.length}let s=n.replace&&!M(n.replace)?n.replace:n;if(this.options.interpolation.defaultVariables&&(s={...this.options.interpolation.defaultVariables,...s}),e=this.interpolator.interpolate(e,s,n.lng||this.language||r.usedLng,n),a){let t=e.match(this.interpolator.nestingRegexp),r=t&&t.length;o<r&&(n.nest=!1)}!n.lng&&r&&r.res&&(n.lng=this.language||r.usedLng),n.nest!==!1&&(e=this.interpolator.nest(e,(...e)=>i?.[0]===e[0]&&!n.context?(this.logger.warn(`It seems you are nesting recursively key: ${e[0]} in key: ${t[0]}`),null):this.translate(...e,t),n)),n.interpolation&&this.interpolator.reset()}let a=n.postProcess||this.options.postProcess,o=M(a)?[a]:a;return e!=null&&o?.length&&n.applyPostProcessor!==!1&&(o.forEach(e=>{this.logger.debug&&cc.processors[e]&&this.ownPostProcessors&&!this.ownPostProcessors.has(e)&&this.logger.once(e,`deprecate`,`postProcess: '${e}' was registered with use() on another i18next instance; from v27 post-processors are per instance, so call use() with it on this instance too`)}),e=cc.handle(o,e,t,this.options&&this.options.postProcessPassResolved?{i18nResolved:{...r,usedParams:this.getUsedParamsDetails(n)},...n}:n,this)),e}resolve(e,t={}){let n,r,i,a,o;return M(e)&&(e=[e]),Array.isArray(e)&&(e=e.map(e=>typeof e==`function`?uc(e,{...this.options,...t}):e)),e.forEach(e=>{if(this.isValidLookup(n))return;let s=this.extractFromKey(e,t),c=s.key;r=c;let l=s.namespaces;this.options.fallbackNS&&(l=l.concat(this.options.fallbackNS));let u=t.count!==void 0&&!M(t.count),d=u&&!t.ordinal&&t.count===0,f=t.context!==void 0&&(M(t.context)||typeof t.context==`number`)&&t.context!==``,p=t.lngs?t.lngs:this.languageUtils.toResolveHierarchy(t.lng||this.language,t.fallbackLng);l.forEach(e=>{this.isValidLookup(n)||(o=e,!this.checkedLoadedFor[`${p[0]}-${e}`]&&this.utils?.hasLoadedNamespace&&!this.utils?.hasLoadedNamespace(o)&&(this.checkedLoadedFor[`${p[0]}-${e}`]=!0,this.logger.warn(`key "${r}" for languages "${p.join(`, `)}" won't get resolved as namespace "${o}" was not yet loaded`,`This means something IS WRONG in your setup. You access the t function before i18next.init / i18next.loadNamespace / i18next.changeLanguage was done. Wait for the callback or Promise to resolve before accessing it!!!`)),p.forEach(r=>{if(this.isValidLookup(n))return;a=r;let o=[c],s;if(this.i18nFormat?.addLookupKeys)this.i18nFormat.addLookupKeys(o,c,r,e,t);else{let e;u&&(e=this.pluralResolver.getSuffix(r,t.count,t));let n=`${this.options.pluralSeparator}zero`,i=`${this.options.pluralSeparator}ordinal${this.options.pluralSeparator}`;if(u&&(t.ordinal&&e.startsWith(i)&&o.push(c+e.replace(i,this.options.pluralSeparator)),o.push(c+e),d&&o.push(c+n)),f){let r=`${c}${this.options.contextSeparator||`_`}${t.context}`;o.push(r),u&&(t.ordinal&&e.startsWith(i)&&o.push(r+e.replace(i,this.options.pluralSeparator)),o.push(r+e),d&&o.push(r+n))}}for(;s=o.pop();)this.isValidLookup(n)||(i=s,n=this.getResource(r,e,s,t))}))})}),{res:n,usedKey:r,exactUsedKey:i,usedLng:a,usedNS:o}}isValidLookup(e){return e!==void 0&&!(!this.options.returnNull&&e===null)&&!(!this.options.returnEmptyString&&e===``)}getResource(e,t,n,r={}){return this.i18nFormat?.getResource?this.i18nFormat.getResource(e,t,n,r):this.resourceStore.getResource(e,t,n,r)}getUsedParamsDetails(e={}){let t=[`defaultValue`,`ordinal`,`context`,`replace`,`lng`,`lngs`,`fallbackLng`,`ns`,`keySeparator`,`nsSeparator`,`returnObjects`,`returnDetails`,`joinArrays`,`postProcess`,`interpolation`],n=e.replace&&!M(e.replace),r=n?e.replace:e;if(n&&e.count!==void 0&&(r={...r,count:e.count}),this.options.interpolation.defaultVariables&&(r={...this.options.interpolation.defaultVariables,...r}),!n){r={...r};for(let e of t)delete r[e]}return r}static hasDefaultValue(e){for(let t in e)if(Object.prototype.hasOwnProperty.call(e,t)&&t.startsWith(`defaultValue`)&&e[t]!==void 0)return!0;return!1}},pc=class{constructor(e){this.options=e,this.supportedLngs=this.options.supportedLngs||!1,this.logger=ic.create(`languageUtils`),this.resolveHierarchyCache={}}clearCache(){this.resolveHierarchyCache={}}getScriptPartFromCode(e){if(!(e=nc(e))||!e.includes(`-`))return null;let t=e.split(`-`);return t.length===2||(t.pop(),t[t.length-1].toLowerCase()===`x`)?null:this.formatLanguageCode(t.join(`-`))}getLanguagePartFromCode(e){if(!(e=nc(e))||!e.includes(`-`))return e;let t=e.split(`-`);return this.formatLanguageCode(t[0])}formatLanguageCode(e){if(M(e)&&e.includes(`-`)){let t;try{t=Intl.getCanonicalLocales(e)[0]}catch{}return t&&this.options.lowerCaseLng&&(t=t.toLowerCase()),t||(this.options.lowerCaseLng?e.toLowerCase():e)}let t=this.options.cleanCode||this.options.lowerCaseLng?e.toLowerCase():e;return this.logger.debug&&M(e)&&this.deprecateBareCode(e,t),t}deprecateBareCode(e,t){let n;try{n=Intl.getCanonicalLocales(e)[0]}catch{return}let r=n.toLowerCase()===e.toLowerCase()?n:e.toLowerCase();this.options.lowerCaseLng&&(r=r.toLowerCase()),r!==t&&this.logger.once(e,`deprecate`,`language code '${e}' is used as '${t}'; i18next v27 gives it the canonical casing '${r}', use '${r}' in lng, fallbackLng, supportedLngs and the resources`)}isSupportedCode(e){return(this.options.load===`languageOnly`||this.options.nonExplicitSupportedLngs)&&(e=this.getLanguagePartFromCode(e)),!this.supportedLngs||!this.supportedLngs.length||this.supportedLngs.includes(e)}getBestMatchFromCodes(e){if(!e)return null;let t;return e.forEach(e=>{if(t)return;let n=this.formatLanguageCode(e);(!this.options.supportedLngs||this.isSupportedCode(n))&&(t=n)}),!t&&this.options.supportedLngs&&e.forEach(e=>{if(t)return;let n=this.getScriptPartFromCode(e);if(this.isSupportedCode(n))return t=n;let r=this.getLanguagePartFromCode(e);if(this.isSupportedCode(r))return t=r;t=this.options.supportedLngs.find(e=>e===r?!0:!e.includes(`-`)&&!r.includes(`-`)?!1:!(!e.includes(`-`)||r.includes(`-`)||e.slice(0,e.indexOf(`-`))!==r))}),t||=this.getFallbackCodes(this.options.fallbackLng)[0]}getFallbackCodes(e,t){if(!e)return[];if(typeof e==`function`&&(e=e(t)),M(e)&&(e=[e]),Array.isArray(e))return e;if(!t)return e.default||[];let n=e[t];return n||=e[this.getScriptPartFromCode(t)],n||=e[this.formatLanguageCode(t)],n||=e[this.getLanguagePartFromCode(t)],(n||=e.default)||[]}toResolveHierarchy(e,t){let n=this.options.fallbackLng,r=Array.isArray(n)?n.join(`|`):n;r!==this._cachedFallbackLng&&(this.resolveHierarchyCache={},this._cachedFallbackLng=r);let i=t===void 0||t===!1||M(t),a=t===void 0&&typeof this.options.fallbackLng==`function`,o=M(e)&&i&&!a,s=null;if(o){let n;n=t===void 0?`undefined`:t===!1?`boolean:false`:`string:${t}`,s=`${e.length}:${e}|${n}`}if(s!==null){let e=this.resolveHierarchyCache[s];if(e!==void 0)return e.slice()}let c=this.getFallbackCodes((t===!1?[]:t)||this.options.fallbackLng||[],e),l=[],u=e=>{e&&(this.isSupportedCode(e)?l.push(e):this.logger.warn(`rejecting language code not found in supportedLngs: ${e}`))};return M(e)&&(e.includes(`-`)||e.includes(`_`))?(this.options.load!==`languageOnly`&&u(this.formatLanguageCode(e)),this.options.load!==`languageOnly`&&this.options.load!==`currentOnly`&&u(this.getScriptPartFromCode(e)),this.options.load!==`currentOnly`&&u(this.getLanguagePartFromCode(e))):M(e)&&u(this.formatLanguageCode(e)),c.forEach(e=>{let t=this.formatLanguageCode(e);l.includes(t)||u(t)}),s===null?l:(this.resolveHierarchyCache[s]=l,l.slice())}},mc={zero:0,one:1,two:2,few:3,many:4,other:5},hc={select:e=>e===1?`one`:`other`,resolvedOptions:()=>({pluralCategories:[`one`,`other`]})},gc=class{constructor(e,t={}){this.languageUtils=e,this.options=t,this.logger=ic.create(`pluralResolver`),this.pluralRulesCache={}}clearCache(){this.pluralRulesCache={}}getRule(e,t={}){let n=nc(e===`dev`?`en`:e),r=t.ordinal?`ordinal`:`cardinal`,i=JSON.stringify({cleanedCode:n,type:r}),a;if(i in this.pluralRulesCache)return this.pluralRulesCache[i];try{a=new Intl.PluralRules(n,{type:r})}catch{if(typeof Intl>`u`)return this.logger.error(`No Intl support, please use an Intl polyfill!`),hc;if(!e.match(/-|_/))return hc;let n=this.languageUtils.getLanguagePartFromCode(e);a=this.getRule(n,t)}return this.pluralRulesCache[i]=a,a}needsPlural(e,t={}){let n=this.getRule(e,t);return(n||=this.getRule(`dev`,t))?.resolvedOptions().pluralCategories.length>1}getPluralFormsOfKey(e,t,n={}){return this.getSuffixes(e,n).map(e=>`${t}${e}`)}getSuffixes(e,t={}){let n=this.getRule(e,t);return(n||=this.getRule(`dev`,t))?n.resolvedOptions().pluralCategories.sort((e,t)=>mc[e]-mc[t]).map(e=>`${this.options.prepend}${t.ordinal?`ordinal${this.options.prepend}`:``}${e}`):[]}getSuffix(e,t,n={}){let r=this.getRule(e,n);return r?`${this.options.prepend}${n.ordinal?`ordinal${this.options.prepend}`:``}${r.select(t)}`:(this.logger.warn(`no plural rule found for: ${e}`),this.getSuffix(`dev`,t,n))}},_c=(e,t,n,r=`.`,i=!0)=>{let a=ys(e,t,n);return a==null&&i&&M(n)&&(a=tc(e,n,r))===void 0&&(a=tc(t,n,r)),a},vc=class{constructor(e={}){this.logger=ic.create(`interpolator`),this.options=e,this.format=e?.interpolation?.format||(e=>e),this.init(e)}init(e={}){e.interpolation||={escapeValue:!0};let{escape:t,escapeValue:n,useRawValueToEscape:r,prefix:i,prefixEscaped:a,suffix:o,suffixEscaped:s,formatSeparator:c,unescapeSuffix:l,unescapePrefix:u,nestingPrefix:d,nestingPrefixEscaped:f,nestingSuffix:p,nestingSuffixEscaped:m,nestingOptionsSeparator:h,maxReplaces:g,alwaysFormat:_}=e.interpolation;if(a||s||f||m){let e=Object.entries({prefixEscaped:a,suffixEscaped:s,nestingPrefixEscaped:f,nestingSuffixEscaped:m}).filter(([,e])=>e).map(([e])=>e);this.logger.once(e.join(),`deprecate`,`interpolation.${e.join(`, interpolation.`)}: the regex-escaped delimiter options are removed in v27; pass the literal delimiters as prefix, suffix, nestingPrefix and nestingSuffix`)}this.escape=t===void 0?Cs:t,this.escapeValue=n===void 0||n,this.useRawValueToEscape=r!==void 0&&r,this.prefix=i?xs(i):a||`{{`,this.suffix=o?xs(o):s||`}}`,this.formatSeparator=c||`,`,this.unescapePrefix=l?``:u?xs(u):`-`,this.unescapeSuffix=this.unescapePrefix?``:l?xs(l):``,this.nestingPrefix=d?xs(d):f||xs(`$t(`),this.nestingSuffix=p?xs(p):m||xs(`)`),this.nestingOptionsSeparator=h||`,`,this.maxReplaces=g||1e3,this.alwaysFormat=_!==void 0&&_,this.resetRegExp()}reset(){this.options&&this.init(this.options)}resetRegExp(){let e=(e,t)=>e?.source===t?(e.lastIndex=0,e):new RegExp(t,`g`);this.regexp=e(this.regexp,`${this.prefix}(.+?)${this.suffix}`),this.regexpUnescape=e(this.regexpUnescape,`${this.prefix}${this.unescapePrefix}(.+?)${this.unescapeSuffix}${this.suffix}`),this.nestingRegexp=e(this.nestingRegexp,`${this.nestingPrefix}((?:[^()"']|"[^"]*"|'[^']*'|\\((?:[^()"']|"[^"]*"|'[^']*')*\\))*?)${this.nestingSuffix}`)}interpolate(e,t,n,r){let i,a,o,s=e,c=this.options&&this.options.interpolation&&this.options.interpolation.defaultVariables||{},l=e=>{if(!e.includes(this.formatSeparator)){let i=_c(t,c,e,this.options.keySeparator,this.options.ignoreJSONStructure);return this.alwaysFormat?this.format(i,void 0,n,{...r,...t,interpolationkey:e}):i}let i=e.split(this.formatSeparator),a=i.shift().trim(),o=i.join(this.formatSeparator).trim();return this.format(_c(t,c,a,this.options.keySeparator,this.options.ignoreJSONStructure),o,n,{...r,...t,interpolationkey:a})};this.resetRegExp(),!this.escapeValue&&typeof e==`string`&&/\$t\([^)]*\{[^}]*\{\{/.test(e)&&this.logger.warn(`nesting options string contains interpolated variables with escapeValue: false — if any of those values are attacker-controlled they can inject additional nesting options (e.g. redirect lng/ns). Sanitise untrusted input before passing it to t(), or keep escapeValue: true.`);let u=r?.missingInterpolationHandler||this.options.missingInterpolationHandler,d=r?.interpolation?.skipOnVariables===void 0?this.options.interpolation.skipOnVariables:r.interpolation.skipOnVariables,f=[{regex:this.regexpUnescape,safeValue:e=>e},{regex:this.regexp,safeValue:e=>this.escapeValue?(this.escape===Cs&&this.options?.interpolation?.escapeValue!==!1&&M(e)&&e.includes(`/`)&&this.logger.once(`/`,`deprecate`,`escapeValue renders '/' in a value as '&#x2F;' today; from v27 the default escape leaves '/' as it is`),this.escape(e)):e}],p=[],m=0;return f.forEach(t=>{for(o=0;i=t.regex.exec(e);){let n=i.index-m,c=p.find(([e,t])=>n>=e&&n<t);if(c){t.regex.lastIndex=c[1]+m;continue}let f=i[1].trim();if((a=l(f))===void 0){if(typeof u==`function`){let t=u(e,i,r);a=M(t)?t:``}else if(r&&Object.prototype.hasOwnProperty.call(r,f))a=``;else if(d){this.logger.debug&&this.logger.once(`${s}\0${i[0]}`,`warn`,`missed to pass in variable ${f} for interpolating ${s}`),a=i[0];continue}else this.logger.warn(`missed to pass in variable ${f} for interpolating ${e}`),a=``}else!M(a)&&!this.useRawValueToEscape&&(a=ls(a));let h=ls(t.safeValue(a));if(e=e.slice(0,i.index)+h+e.slice(i.index+i[0].length),d?(t.regex===this.regexpUnescape?p.push([i.index,i.index+h.length]):m+=h.length-i[0].length,t.regex.lastIndex+=h.length,t.regex.lastIndex-=i[0].length):t.regex.lastIndex=0,++o>=this.maxReplaces)break}}),e}nest(e,t,n={}){let r,i,a,o=(e,t)=>{let n=this.nestingOptionsSeparator;if(!e.includes(n))return e;let r=e.split(RegExp(`${xs(n)}[ ]*{`)),i=`{${r[1]}`;e=r[0],i=this.interpolate(i,a);let o=i.match(/'/g),s=i.match(/"/g);((o?.length??0)%2==0&&!s||(s?.length??0)%2!=0)&&(i=i.replace(/'/g,`"`));try{a=JSON.parse(i),t&&(a={...t,...a})}catch(t){return this.logger.warn(`failed parsing options string in nesting for key ${e}`,t),`${e}${n}${i}`}return a.defaultValue&&a.defaultValue.includes(this.prefix)&&delete a.defaultValue,e},s=new RegExp(this.nestingRegexp),c=``,l=0;for(;r=s.exec(e);){let u=[];a={...n},a=a.replace&&!M(a.replace)?a.replace:a,a.applyPostProcessor=!1,delete a.defaultValue;let d=/{.*}/s.test(r[1])?r[1].lastIndexOf(`}`)+1:r[1].indexOf(this.formatSeparator);if(d!==-1&&(u=r[1].slice(d).split(this.formatSeparator).map(e=>e.trim()).filter(Boolean),r[1]=r[1].slice(0,d)),(i=t(o.call(this,r[1].trim(),a),a))&&r[0]===e&&!M(i))return i;M(i)||(i=ls(i)),i||=(this.logger.warn(`missed to resolve ${r[1]} for nesting ${e}`),``),u.length&&(i=u.reduce((e,t)=>this.format(e,t,n.lng,{...n,interpolationkey:r[1].trim()}),i.trim())),c+=e.slice(l,r.index)+ls(i),l=s.lastIndex,this.regexp.lastIndex=0}return l?c+e.slice(l):e}},yc=e=>{let t=e.toLowerCase().trim(),n={};if(e.includes(`(`)){let r=e.split(`(`);t=r[0].toLowerCase().trim();let i=r[1].slice(0,-1);t===`currency`&&!i.includes(`:`)?n.currency||=i.trim():t===`relativetime`&&!i.includes(`:`)?n.range||=i.trim():i.split(`;`).forEach(e=>{if(e){let[t,...r]=e.split(`:`),i=r.join(`:`).trim().replace(/^'+|'+$/g,``),a=t.trim();n[a]||(n[a]=i),i===`false`&&(n[a]=!1),i===`true`&&(n[a]=!0),isNaN(i)||(n[a]=parseInt(i,10))}})}return{formatName:t,formatOptions:n}},bc=e=>{let t={};return(n,r,i)=>{let a=i,o;i&&i.interpolationkey&&i.formatParams&&i.formatParams[i.interpolationkey]&&i[i.interpolationkey]&&(a={...a,[i.interpolationkey]:void 0});try{o=r+JSON.stringify(a)}catch{return e(nc(r),i)(n)}let s=t[o];return s||(s=e(nc(r),i),t[o]=s),s(n)}},xc=e=>(t,n,r)=>e(nc(n),r)(t),Sc=class{constructor(e={}){this.logger=ic.create(`formatter`),this.options=e,this.init(e)}init(e,t={interpolation:{}}){this.formatSeparator=t.interpolation.formatSeparator||`,`;let n=t.cacheInBuiltFormats?bc:xc;this.formats={number:n((e,t)=>{let n=new Intl.NumberFormat(e,{...t});return e=>n.format(e)}),currency:n((e,t)=>{let n=new Intl.NumberFormat(e,{...t,style:`currency`});return e=>n.format(e)}),datetime:n((e,t)=>{let n=new Intl.DateTimeFormat(e,{...t});return e=>n.format(e)}),relativetime:n((e,t)=>{let n=new Intl.RelativeTimeFormat(e,{...t});return e=>n.format(e,t.range||`day`)}),list:n((e,t)=>{let n=new Intl.ListFormat(e,{...t});return e=>n.format(e)})}}add(e,t){this.formats[e.toLowerCase().trim()]=t}addCached(e,t){this.formats[e.toLowerCase().trim()]=bc(t)}format(e,t,n,r={}){if(!t||e==null)return e;let i=t.split(this.formatSeparator),a=[];for(let e=0;e<i.length;e++){let t=i[e];for(;t.indexOf(`(`)>-1&&!t.includes(`)`)&&e+1<i.length;)t=`${t}${this.formatSeparator}${i[++e]}`;a.push(t)}return a.reduce((e,t)=>{let{formatName:i,formatOptions:a}=yc(t);if(this.formats[i]){let t=e;try{let o=r?.formatParams?.[r.interpolationkey]||{},s=o.locale||o.lng||r.locale||r.lng||n;t=this.formats[i](e,s,{...a,...r,...o})}catch(e){this.logger.warn(e)}return t}return this.logger.warn(`there was no format function for ${i}`),e},e)}},Cc=(e,t)=>{e.pending[t]!==void 0&&(delete e.pending[t],e.pendingCount--)},wc=class extends ac{constructor(e,t,n,r={}){super(),this.backend=e,this.store=t,this.services=n,this.languageUtils=n.languageUtils,this.options=r,this.logger=ic.create(`backendConnector`),this.waitingReads=[],this.maxParallelReads=r.maxParallelReads||10,this.readingCalls=0,this.maxRetries=r.maxRetries>=0?r.maxRetries:5,this.retryTimeout=r.retryTimeout>=1?r.retryTimeout:350,this.state={},this.queue=[],this.backend?.init?.(n,r.backend,r),this.callbackApi=us(this.backend),this.backend&&this.callbackApi===void 0&&(this.backend.read||this.backend.create)&&this.logger.deprecate(`backend: set callbackApi to declare the calling convention (true: read(language, namespace, callback) and create(languages, namespace, key, fallbackValue, callback, options); false: both return a promise or a value); guessing it from the number of parameters is deprecated`)}queueLoad(e,t,n,r){let i={},a={},o={},s={};return e.forEach(e=>{let r=!0;t.forEach(t=>{let o=`${e}|${t}`;!n.reload&&this.store.hasResourceBundle(e,t)?this.state[o]=2:!n.reload&&this.state[o]<0||(this.state[o]===1?a[o]===void 0&&(a[o]=!0):(this.state[o]=1,r=!1,a[o]===void 0&&(a[o]=!0),i[o]===void 0&&(i[o]=!0),s[t]===void 0&&(s[t]=!0)))}),r||(o[e]=!0)}),(Object.keys(i).length||Object.keys(a).length)&&this.queue.push({pending:a,pendingCount:Object.keys(a).length,loaded:{},errors:[],callback:r}),{toLoad:Object.keys(i),pending:Object.keys(a),toLoadLanguages:Object.keys(o),toLoadNamespaces:Object.keys(s)}}loaded(e,t,n){let r=e.split(`|`),i=r[0],a=r[1];t&&this.emit(`failedLoading`,i,a,t),!t&&n&&this.store.addResourceBundle(i,a,n,void 0,void 0,{skipCopy:!0}),this.state[e]=t?-1:2,t&&n&&(this.state[e]=0);let o={};this.queue.forEach(n=>{_s(n.loaded,[i],a),Cc(n,e),t&&n.errors.push(t),n.pendingCount===0&&!n.done&&(Object.keys(n.loaded).forEach(e=>{o[e]||(o[e]={});let t=n.loaded[e];t.length&&t.forEach(t=>{o[e][t]===void 0&&(o[e][t]=!0)})}),n.done=!0,n.errors.length?n.callback(n.errors):n.callback())}),this.emit(`loaded`,o),this.queue=this.queue.filter(e=>!e.done)}read(e,t,n,r=0,i=this.retryTimeout,a){if(!e.length)return a(null,{});if(this.readingCalls>=this.maxParallelReads){this.waitingReads.push({lng:e,ns:t,fcName:n,tried:r,wait:i,callback:a});return}this.readingCalls++;let o=(o,s)=>{if(this.readingCalls--,this.waitingReads.length>0){let e=this.waitingReads.shift();this.read(e.lng,e.ns,e.fcName,e.tried,e.wait,e.callback)}o&&s&&r<this.maxRetries?setTimeout(()=>{this.read(e,t,n,r+1,i*2,a)},i):a(o,s)},s=this.backend[n].bind(this.backend);if(this.callbackApi===!1||this.callbackApi===void 0&&s.length===2)try{let n=s(e,t);n&&typeof n.then==`function`?n.then(e=>o(null,e)).catch(o):o(null,n)}catch(e){o(e)}else return s(e,t,o)}prepareLoading(e,t,n={},r){if(!this.backend)return this.logger.warn(`No backend was added via i18next.use. Will not load resources.`),r&&r();M(e)&&(e=this.languageUtils.toResolveHierarchy(e)),M(t)&&(t=[t]);let i=this.queueLoad(e,t,n,r);if(!i.toLoad.length)return i.pending.length||r(),null;i.toLoad.forEach(e=>{this.loadOne(e)})}load(e,t,n){this.prepareLoading(e,t,{},n)}reload(e,t,n){this.prepareLoading(e,t,{reload:!0},n)}noticeDevFallback(e){e===`dev`&&this.devIsDefaultFallback&&this.logger.once(`dev`,`warn`,`language 'dev' is requested because fallbackLng is not set (its default is ['dev']); i18next v27 defaults to fallbackLng: false and loads and saves missing keys in the requested language instead. Set fallbackLng to your source language, or to 'dev' to keep this behavior`)}loadOne(e,t=``){let n=e.split(`|`),r=n[0],i=n[1];this.noticeDevFallback(r),this.read(r,i,`read`,void 0,void 0,(n,a)=>{n&&this.logger.warn(`${t}loading namespace ${i} for language ${r} failed`,n),!n&&a&&this.logger.log(`${t}loaded namespace ${i} for language ${r}`,a),this.loaded(e,n,a)})}saveMissing(e,t,n,r,i,a={},o=()=>{},s=this.newestCloneHasLoadedNamespace||this.services?.utils?.hasLoadedNamespace){if(s&&!s(t))this.logger.warn(`did not save key "${n}" as the namespace "${t}" was not yet loaded`,`This means something IS WRONG in your setup. You access the t function before i18next.init / i18next.loadNamespace / i18next.changeLanguage was done. Wait for the callback or Promise to resolve before accessing it!!!`);else if(n!=null&&n!==``){if(this.backend?.create){e?.forEach?.(e=>this.noticeDevFallback(e));let s={...a,isUpdate:i},c=this.backend.create.bind(this.backend);if(this.callbackApi===!1||this.callbackApi===void 0&&c.length<6)try{let i;(i=this.callbackApi===!1||c.length===5?c(e,t,n,r,s):c(e,t,n,r))&&typeof i.then==`function`?i.then(e=>o(null,e)).catch(o):o(null,i)}catch(e){o(e)}else c(e,t,n,r,o,s)}e&&e[0]&&this.store.addResource(e[0],t,n,r)}}},Tc=()=>({debug:!1,initAsync:!0,ns:[`translation`],defaultNS:[`translation`],fallbackLng:[`dev`],fallbackNS:!1,supportedLngs:!1,nonExplicitSupportedLngs:!1,load:`all`,preload:!1,keySeparator:`.`,nsSeparator:`:`,pluralSeparator:`_`,contextSeparator:`_`,enableSelector:!1,partialBundledLanguages:!1,saveMissing:!1,updateMissing:!1,saveMissingTo:`fallback`,saveMissingPlurals:!0,missingKeyHandler:!1,missingInterpolationHandler:!1,postProcess:!1,postProcessPassResolved:!1,returnNull:!1,returnEmptyString:!0,returnObjects:!1,joinArrays:!1,returnedObjectHandler:!1,parseMissingKeyHandler:!1,appendNamespaceToMissingKey:!1,appendNamespaceToCIMode:!1,overloadTranslationOptionHandler:e=>{let t={};if(typeof e[1]==`object`&&(t=e[1]),M(e[1])&&(t.defaultValue=e[1]),M(e[2])&&(t.tDescription=e[2]),typeof e[2]==`object`||typeof e[3]==`object`){let n=e[3]||e[2];Object.keys(n).forEach(e=>{t[e]=n[e]})}return t},interpolation:{escapeValue:!0,prefix:`{{`,suffix:`}}`,formatSeparator:`,`,unescapePrefix:`-`,nestingPrefix:`$t(`,nestingSuffix:`)`,nestingOptionsSeparator:`,`,maxReplaces:1e3,skipOnVariables:!0},cacheInBuiltFormats:!0}),Ec=e=>(M(e.ns)&&(e.ns=[e.ns]),M(e.fallbackLng)&&(e.fallbackLng=[e.fallbackLng]),M(e.fallbackNS)&&(e.fallbackNS=[e.fallbackNS]),e.supportedLngs&&!e.supportedLngs.includes(`cimode`)&&(e.supportedLngs=e.supportedLngs.concat([`cimode`])),e),el=()=>{},tl,nl=e=>{Object.getOwnPropertyNames(Object.getPrototypeOf(e)).forEach(t=>{typeof e[t]==`function`&&(e[t]=e[t].bind(e))})},rl=class e extends ac{constructor(e={},t){if(super(),this.options=Ec(e),this.services={ownPostProcessors:new Set},this.logger=ic,this.modules={external:[]},nl(this),t&&!this.isInitialized&&!e.isClone){if(!this.options.initAsync)return this.init(e,t),this;setTimeout(()=>{this.init(e,t)},0)}}init(e={},t){this.isInitializing=!0,typeof e==`function`&&(t=e,e={}),e.defaultNS==null&&e.ns&&(M(e.ns)?e.defaultNS=e.ns:e.ns.includes(`translation`)||(e.defaultNS=e.ns[0]));let n=e.fallbackLng===void 0&&this.options.fallbackLng===void 0,r=Tc();this.options={...r,...this.options,...Ec(e)},this.options.interpolation={...r.interpolation,...this.options.interpolation},e.keySeparator!==void 0&&(this.options.userDefinedKeySeparator=e.keySeparator),e.nsSeparator!==void 0&&(this.options.userDefinedNsSeparator=e.nsSeparator),typeof this.options.overloadTranslationOptionHandler!=`function`&&(this.options.overloadTranslationOptionHandler=r.overloadTranslationOptionHandler);let i=e=>e?typeof e==`function`?new e:e:null;if(!this.options.isClone){tl&&tl!==this&&tl.modules.logger!==this.modules.logger&&ic.deprecate(`init: this init() replaces the logger another i18next instance set with use(), as the logger is shared in v26; from v27 each instance keeps its own logger`),tl=this.modules.logger?this:void 0,this.modules.logger?ic.init(i(this.modules.logger),this.options):ic.init(null,this.options),this.pendingWarnings?.forEach(e=>this.logger.warn(e)),this.pendingWarnings=void 0;let e;e=this.modules.formatter?this.modules.formatter:Sc;let t=new pc(this.options);this.store=new sc(this.options.resources,this.options);let r=this.services;r.logger=ic,r.resourceStore=this.store,r.languageUtils=t,r.pluralResolver=new gc(t,{prepend:this.options.pluralSeparator}),e&&(r.formatter=i(e),r.formatter.init&&r.formatter.init(r,this.options),this.options.interpolation.format=r.formatter.format.bind(r.formatter)),r.interpolator=new vc(this.options),r.utils={hasLoadedNamespace:this.hasLoadedNamespace.bind(this),reloadResources:this.reloadResources.bind(this)},r.backendConnector=new wc(i(this.modules.backend),r.resourceStore,r,this.options),r.backendConnector.devIsDefaultFallback=n,r.backendConnector.on(`*`,(e,...t)=>{this.emit(e,...t)}),this.modules.languageDetector&&(r.languageDetector=i(this.modules.languageDetector),r.languageDetector.init&&r.languageDetector.init(r,this.options.detection,this.options),r.languageDetector.async&&us(r.languageDetector)===void 0&&this.logger.deprecate(`languageDetector: set callbackApi to declare how the async detect() answers (true: detect(callback); false: detect() returns a promise); guessing it from the number of parameters is deprecated`)),this.modules.i18nFormat&&(r.i18nFormat=i(this.modules.i18nFormat),r.i18nFormat.init&&r.i18nFormat.init(this)),this.translator=new fc(this.services,this.options),this.translator.on(`*`,(e,...t)=>{this.emit(e,...t)}),this.modules.external.forEach(e=>{e.init&&e.init(this)})}if(this.format=this.options.interpolation.format,t||=el,this.options.fallbackLng&&!this.services.languageDetector&&!this.options.lng){let e=this.services.languageUtils.getFallbackCodes(this.options.fallbackLng);e.length>0&&e[0]!==`dev`&&(this.options.lng=e[0])}!this.services.languageDetector&&!this.options.lng&&this.logger.warn(`init: no languageDetector is used and no lng is defined`),[`getResource`,`hasResourceBundle`,`getResourceBundle`,`getDataByLanguage`].forEach(e=>{this[e]=(...t)=>this.store[e](...t)}),[`addResource`,`addResources`,`addResourceBundle`,`removeResourceBundle`].forEach(e=>{this[e]=(...t)=>(this.store[e](...t),this)});let a=cs(),o=()=>{let e=(e,n)=>{this.isInitializing=!1,this.isInitialized&&!this.initializedStoreOnce&&this.logger.warn(`init: i18next is already initialized. You should call init just once!`),this.isInitialized=!0,this.options.isClone||this.logger.log(`initialized`,this.options),this.emit(`initialized`,this.options),a.resolve(n),t(e,n)};if((this.languages||this.isLanguageChangingTo)&&!this.isInitialized)return e(null,this.t.bind(this));this.changeLanguage(this.options.lng,e)};return this.options.resources||!this.options.initAsync?o():setTimeout(o,0),a}loadResources(e,t=el){let n=t,r=M(e)?e:this.language;if(typeof e==`function`&&(n=e),!this.options.resources||this.options.partialBundledLanguages){if(r?.toLowerCase()===`cimode`&&(!this.options.preload||this.options.preload.length===0))return n();let e=[],t=t=>{t&&t!==`cimode`&&this.services.languageUtils.toResolveHierarchy(t).forEach(t=>{t!==`cimode`&&(e.includes(t)||e.push(t))})};r?t(r):this.services.languageUtils.getFallbackCodes(this.options.fallbackLng).forEach(e=>t(e)),this.options.preload?.forEach?.(e=>t(e)),this.services.backendConnector.load(e,this.options.ns,e=>{!e&&!this.resolvedLanguage&&this.language&&this.setResolvedLanguage(this.language),n(e)})}else n(null)}reloadResources(e,t,n){let r=cs();if(typeof e==`function`&&(n=e,e=void 0),typeof t==`function`&&(n=t,t=void 0),!e){let t=Object.keys(this.services.backendConnector.state).map(e=>e.split(`|`)[0]);e=[...new Set([...this.languages||[],...t])].filter(e=>e!==`cimode`)}return t||=this.options.ns,n||=el,this.services.backendConnector.reload(e,t,e=>{r.resolve(),n(e)}),r}use(e){if(!e)throw Error(`You are passing an undefined module! Please check the object you are passing to i18next.use()`);if(!e.type)throw Error(`You are passing a wrong module! Please check the object you are passing to i18next.use()`);let t=t=>{if(this.modules[t]&&this.modules[t]!==e){let e=`use: this ${t} replaces the ${t} passed to an earlier use() call; only one ${t} is used per instance`;this.isInitializing||this.isInitialized?this.logger.warn(e):(this.pendingWarnings=this.pendingWarnings||[]).push(e)}this.modules[t]=e};return e.type===`backend`&&t(`backend`),(e.type===`logger`||e.log&&e.warn&&e.error)&&(this.modules.logger=e),e.type===`languageDetector`&&t(`languageDetector`),e.type===`i18nFormat`&&t(`i18nFormat`),e.type===`postProcessor`&&(cc.addPostProcessor(e),this.services.ownPostProcessors?.add(e.name)),e.type===`formatter`&&t(`formatter`),e.type===`3rdParty`&&this.modules.external.push(e),this}hydrate(e,t){return this.options.isClone||(this.services.resourceStore?(e&&!this.initializedStoreOnce&&(this.services.resourceStore.data=e,Object.values(e).forEach(e=>{Object.keys(e).forEach(e=>{this.options.ns.includes(e)||this.options.ns.push(e)})}),this.initializedStoreOnce=!0,this.isInitialized=!0),t&&!this.initializedLanguageOnce&&(this.changeLanguage(t),this.initializedLanguageOnce=!0)):this.logger.warn(`hydrate: call init() first, the instance has no resource store yet`)),this}setResolvedLanguage(e){if(e&&this.languages&&![`cimode`,`dev`].includes(e)){for(let e=0;e<this.languages.length;e++){let t=this.languages[e];if(![`cimode`,`dev`].includes(t)&&this.store.hasLanguageSomeTranslations(t)){this.resolvedLanguage=t;break}}!this.resolvedLanguage&&!this.languages.includes(e)&&this.store.hasLanguageSomeTranslations(e)&&(this.resolvedLanguage=e,this.languages.unshift(e))}}changeLanguage(e,t){this.isLanguageChangingTo=e;let n=cs();this.emit(`languageChanging`,e);let r=e=>{this.language=e,this.languages=this.services.languageUtils.toResolveHierarchy(e),this.resolvedLanguage=void 0,this.setResolvedLanguage(e)},i=(i,a)=>{a?this.isLanguageChangingTo===e&&(r(a),this.translator.changeLanguage(a),this.isLanguageChangingTo=void 0,this.emit(`languageChanged`,a),this.logger.log(`languageChanged`,a)):this.isLanguageChangingTo=void 0,n.resolve((...e)=>this.t(...e)),t&&t(i,(...e)=>this.t(...e))},a=t=>{!e&&!t&&this.services.languageDetector&&(t=[]);let n=M(t)?t:t&&t[0],a=this.store.hasLanguageSomeTranslations(n)?n:this.services.languageUtils.getBestMatchFromCodes(M(t)?[t]:t);a&&this.logger.debug&&(!M(a)||!/^[A-Za-z0-9_@.-]{1,128}$/.test(a)||a.includes(`..`)||[`__proto__`,`constructor`,`prototype`].includes(a))&&![].concat(this.options.supportedLngs||[],this.services.languageUtils.getFallbackCodes(this.options.fallbackLng,a),this.options.preload||[]).includes(a)&&!Object.prototype.hasOwnProperty.call(this.store.data,a)&&this.logger.once(`lng:${a}`,`deprecate`,`changeLanguage: the language code '${a.slice(0,64)}' comes from lng, changeLanguage() or the language detector and is not configured; from v27 such a code is refused unless it has only letters, digits, '-', '_', '@' and '.' (no '..'), at most 128 characters. Set supportedLngs, or check the code before passing it on`),a&&(this.language||r(a),this.translator.language||this.translator.changeLanguage(a),this.services.languageDetector?.cacheUserLanguage?.(a)),this.loadResources(a,e=>{i(e,a)})};if(!e&&this.services.languageDetector&&!this.services.languageDetector.async)a(this.services.languageDetector.detect());else if(!e&&this.services.languageDetector&&this.services.languageDetector.async){let e=us(this.services.languageDetector);e===!1||e===void 0&&this.services.languageDetector.detect.length===0?this.services.languageDetector.detect().then(a):this.services.languageDetector.detect(a)}else a(e);return n}getFixedT(e,t,n,r){let i=r?.scopeNs,a=(e,t,...r)=>{let o;o=typeof t==`object`?{...t}:this.options.overloadTranslationOptionHandler([e,t].concat(r)),o.lng=o.lng||a.lng,o.lngs=o.lngs||a.lngs;let s=o.ns!==void 0&&o.ns!==null;o.ns=o.ns||a.ns,o.keyPrefix!==``&&(o.keyPrefix=o.keyPrefix||n||a.keyPrefix);let c={...this.options,...o};Array.isArray(i)&&!s&&(c.ns=i),typeof o.keyPrefix==`function`&&(o.keyPrefix=uc(o.keyPrefix,c));let l=this.options.keySeparator||`.`,u;return o.keyPrefix&&Array.isArray(e)?u=e.map(e=>(typeof e==`function`&&(e=uc(e,c)),`${o.keyPrefix}${l}${e}`)):(typeof e==`function`&&(e=uc(e,c)),u=o.keyPrefix?`${o.keyPrefix}${l}${e}`:e),this.t(u,o)};return M(e)?a.lng=e:a.lngs=e,a.ns=t,a.keyPrefix=n,a}t(...e){return this.translator?this.translator.translate(...e):(this.logger.warn(`t: called before init(); returning an empty string`),``)}exists(...e){return this.translator?.exists(...e)}setDefaultNamespace(e){this.options.defaultNS=e}hasLoadedNamespace(e,t={}){if(!this.isInitialized)return this.logger.warn(`hasLoadedNamespace: i18next was not initialized`,this.languages),!1;if(!this.languages||!this.languages.length)return this.logger.warn(`hasLoadedNamespace: i18n.languages were undefined or empty`,this.languages),!1;let n=t.lng||this.resolvedLanguage||this.languages[0],r=this.options?this.options.fallbackLng:!1,i=this.languages[this.languages.length-1];if(n.toLowerCase()===`cimode`)return!0;let a=(e,t)=>{let n=this.services.backendConnector.state[`${e}|${t}`];return n===-1||n===0||n===2};if(t.precheck){let e=t.precheck(this,a);if(e!==void 0)return e}if(this.hasResourceBundle(n,e)||!this.services.backendConnector.backend||this.options.resources&&!this.options.partialBundledLanguages)return!0;let{languageUtils:o}=this.services,s=t.lng?o.isSupportedCode(n)&&o.toResolveHierarchy(n,!1)[0]:n;return!(s&&!a(s,e)||r&&!a(i,e))}loadNamespaces(e,t){let n=cs();return this.options.ns?(M(e)&&(e=[e]),e.forEach(e=>{this.options.ns.includes(e)||this.options.ns.push(e)}),this.loadResources(e=>{n.resolve(),t&&t(e)}),n):(t&&t(),Promise.resolve())}loadLanguages(e,t){let n=cs();M(e)&&(e=[e]);let r=this.options.preload||[],i=e.filter(e=>!r.includes(e)&&this.services.languageUtils.isSupportedCode(e));return i.length?(this.options.preload=r.concat(i),this.loadResources(e=>{n.resolve(),t&&t(e)}),n):(t&&t(),Promise.resolve())}dir(e){if(!(e||=this.resolvedLanguage||(this.languages?.length>0?this.languages[0]:this.language)))return`ltr`;try{let t=new Intl.Locale(e);if(t&&t.getTextInfo){let e=t.getTextInfo();if(e&&e.direction)return e.direction}}catch{}let t=`ar.shu.sqr.ssh.xaa.yhd.yud.aao.abh.abv.acm.acq.acw.acx.acy.adf.ads.aeb.aec.afb.ajp.apc.apd.arb.arq.ars.ary.arz.auz.avl.ayh.ayl.ayn.ayp.bbz.pga.he.iw.ps.pbt.pbu.pst.prp.prd.ug.ur.ydd.yds.yih.ji.yi.hbo.men.xmn.fa.jpr.peo.pes.prs.dv.sam.ckb`.split(`.`),n=this.services?.languageUtils||new pc(Tc());return e.toLowerCase().indexOf(`-latn`)>1?`ltr`:t.includes(n.getLanguagePartFromCode(e))||e.toLowerCase().indexOf(`-arab`)>1?`rtl`:`ltr`}static createInstance(t={},n){let r=new e(t,n);return r.createInstance=e.createInstance,r}cloneInstance(t={},n=el){let r=t.forkResourceStore;r&&(t={...t},delete t.forkResourceStore);let i={...this.options,preload:!1,...t,isClone:!0},a=new e(i);if((t.debug!==void 0||t.prefix!==void 0)&&(a.logger=a.logger.clone(t)),[`store`,`services`,`language`].forEach(e=>{a[e]=this[e]}),a.services={...this.services},a.services.utils={...a.services.utils,hasLoadedNamespace:a.hasLoadedNamespace.bind(a),reloadResources:a.reloadResources.bind(a)},r){let e=t=>{let n=Array.isArray(t)?[...t]:{...t};return Object.keys(n).forEach(t=>{n[t]&&typeof n[t]==`object`&&(n[t]=e(n[t]))}),n};a.store=new sc(e(this.store.data),i),a.services.resourceStore=a.store}if(t.interpolation){let e={...Tc().interpolation,...this.options.interpolation,...t.interpolation},n={...i,interpolation:e};a.services.interpolator=new vc(n)}return a.translator=new fc(a.services,i),a.translator.on(`*`,(e,...t)=>{a.emit(e,...t)}),a.init(i,n),a.translator.options=i,a.translator.backendConnector.newestCloneHasLoadedNamespace=a.hasLoadedNamespace.bind(a),a}toJSON(){return{options:this.options,store:this.store,language:this.language,languages:this.languages,resolvedLanguage:this.resolvedLanguage}}}.createInstance();rl.createInstance,rl.dir,rl.init,rl.loadResources,rl.reloadResources,rl.use,rl.changeLanguage,rl.getFixedT;var il=rl.t;rl.exists,rl.setDefaultNamespace,rl.hasLoadedNamespace,rl.loadNamespaces,rl.loadLanguages;var al=class{#e=new Set;#t;constructor(e){this.#t=e}get=()=>this.#t;set(e){if(!Object.is(e,this.#t)){this.#t=e;for(let e of[...this.#e])e()}}watch=e=>(this.#e.add(e),()=>void this.#e.delete(e))};function ol(e){return f.useSyncExternalStore(e.watch,e.get)}var N=class extends String{__apiType;value;__meta__;constructor(e,t){super(e),this.value=e,this.__meta__=t}toString(){return this.value}};new N(`
    fragment Refusal on UserError {
  code
  message
}
    `,{fragmentName:`Refusal`}),new N(`
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
    `,{fragmentName:`NextPage`}),new N(`
    fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}
    `,{fragmentName:`RunFacts`}),new N(`
    fragment Case on Case {
  id
  name
  visibility
  latest {
    id
    version
    createdAt
    run {
      ...RunFacts
      renders: artifacts(role: RENDER, first: 1) {
        nodes {
          id
          mediaType
          url
        }
      }
      outputs: artifacts(role: OUTPUT, first: 1) {
        nodes {
          id
          mediaType
          url
        }
      }
    }
  }
}
    fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}`,{fragmentName:`Case`}),new N(`
    fragment ListedVersion on Archive {
  id
  version
  createdAt
  run {
    ...RunFacts
  }
}
    fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}`,{fragmentName:`ListedVersion`}),new N(`
    fragment Verdict on RunVerdict {
  author
  passed
  note
}
    `,{fragmentName:`Verdict`}),new N(`
    fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}
    `,{fragmentName:`Work`}),new N(`
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
    `,{fragmentName:`LineCounts`}),new N(`
    fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}`,{fragmentName:`ChangesLink`}),new N(`
    fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
    `,{fragmentName:`Usage`}),new N(`
    fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
    `,{fragmentName:`Gate`}),new N(`
    fragment RunDetail on Run {
  ...RunFacts
  actions
  verdicts {
    ...Verdict
  }
  attempt
  worker
  createdAt
  endedAt
  markdown
  error
  session {
    id
  }
  delegation {
    ...Work
  }
  changes {
    ...ChangesLink
  }
  metadata {
    model
    target
  }
  summary {
    text
  }
  frames: artifacts(role: FRAME, first: 1) {
    nodes {
      id
    }
  }
  usage {
    ...Usage
  }
  counts {
    events
    toolCalls
    errors
  }
  gate {
    ...Gate
  }
  epochs {
    number
    goal
    events
    toolCalls
    gate {
      ...Gate
    }
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Verdict on RunVerdict {
  author
  passed
  note
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`,{fragmentName:`RunDetail`}),new N(`
    fragment Version on Archive {
  id
  caseId
  caseName
  version
  label
  createdAt
  actions
  run {
    ...RunDetail
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Verdict on RunVerdict {
  author
  passed
  note
}
fragment RunDetail on Run {
  ...RunFacts
  actions
  verdicts {
    ...Verdict
  }
  attempt
  worker
  createdAt
  endedAt
  markdown
  error
  session {
    id
  }
  delegation {
    ...Work
  }
  changes {
    ...ChangesLink
  }
  metadata {
    model
    target
  }
  summary {
    text
  }
  frames: artifacts(role: FRAME, first: 1) {
    nodes {
      id
    }
  }
  usage {
    ...Usage
  }
  counts {
    events
    toolCalls
    errors
  }
  gate {
    ...Gate
  }
  epochs {
    number
    goal
    events
    toolCalls
    gate {
      ...Gate
    }
  }
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`,{fragmentName:`Version`}),new N(`
    fragment ComparedVersion on Archive {
  ...Version
  run {
    brief
    reply
  }
}
    fragment Version on Archive {
  id
  caseId
  caseName
  version
  label
  createdAt
  actions
  run {
    ...RunDetail
  }
}
fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Verdict on RunVerdict {
  author
  passed
  note
}
fragment RunDetail on Run {
  ...RunFacts
  actions
  verdicts {
    ...Verdict
  }
  attempt
  worker
  createdAt
  endedAt
  markdown
  error
  session {
    id
  }
  delegation {
    ...Work
  }
  changes {
    ...ChangesLink
  }
  metadata {
    model
    target
  }
  summary {
    text
  }
  frames: artifacts(role: FRAME, first: 1) {
    nodes {
      id
    }
  }
  usage {
    ...Usage
  }
  counts {
    events
    toolCalls
    errors
  }
  gate {
    ...Gate
  }
  epochs {
    number
    goal
    events
    toolCalls
    gate {
      ...Gate
    }
  }
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`,{fragmentName:`ComparedVersion`}),new N(`
    fragment Waiting on Delegation {
  id
  createdAt
}
    `,{fragmentName:`Waiting`}),new N(`
    fragment News on Delegation {
  id
  status
  erasedAt
  turn {
    id
    question {
      id
      open
    }
  }
  parent {
    id
  }
  batch {
    id
    revision
    ended
  }
}
    `,{fragmentName:`News`}),new N(`
    fragment Batch on Batch {
  id
  title
  agent
  owner
  visibility
  concurrency
  createdAt
  ended
  counts {
    total
    accepted
    running
    waiting
    recovering
    completed
    failed
    aborted
  }
}
    `,{fragmentName:`Batch`}),new N(`
    fragment Side on ComparedBatch {
  batch {
    id
    title
    agent
  }
  trials
  passed
  leftOut
  passRate
  passRateLow
  passRateHigh
  totals {
    costUsd
    runsWithoutCost
    runningSeconds
  }
}
    `,{fragmentName:`Side`}),new N(`
    fragment Trial on Trial {
  delegation {
    id
    status
    reason
  }
  passed
  runId
  gateOutcome
  score
  verdict {
    ...Verdict
  }
  totals {
    costUsd
    runsWithoutCost
    runningSeconds
  }
}
    fragment Verdict on RunVerdict {
  author
  passed
  note
}`,{fragmentName:`Trial`}),new N(`
    fragment Budget on Budget {
  id
  agent
  person
  costUsd
  tokens
  spent {
    costUsd
    tokens
  }
  percent
  warning
  resetsAt
  uncountedAgents
}
    `,{fragmentName:`Budget`}),new N(`
    fragment ChangedFile on ChangedFile {
  path
  oldPath
  change
  additions
  deletions
}
    `,{fragmentName:`ChangedFile`}),new N(`
    fragment Delta on Delta {
  ...LineCounts
  from
  commits {
    hash
    subject
  }
  commitCount
  files {
    ...ChangedFile
  }
  diff {
    size
    sha256
    url
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangedFile on ChangedFile {
  path
  oldPath
  change
  additions
  deletions
}`,{fragmentName:`Delta`}),new N(`
    fragment Changes on Changes {
  runId
  savedAt
  final
  problem
  branch
  turn {
    ...Delta
  }
  conversation {
    ...Delta
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangedFile on ChangedFile {
  path
  oldPath
  change
  additions
  deletions
}
fragment Delta on Delta {
  ...LineCounts
  from
  commits {
    hash
    subject
  }
  commitCount
  files {
    ...ChangedFile
  }
  diff {
    size
    sha256
    url
  }
}`,{fragmentName:`Changes`}),new N(`
    fragment Collaboration on Collaboration {
  id
  status
  revision
  access
  updatedAt
  title
  owner
  visibility
  implementer
  reviewer
  createdAt
  work {
    id
    status
    reason
  }
  round {
    id
    number
  }
}
    `,{fragmentName:`Collaboration`}),new N(`
    fragment Round on Round {
  id
  number
  createdAt
  findings
  delegation {
    id
  }
  review {
    id
  }
}
    `,{fragmentName:`Round`}),new N(`
    fragment Message on Message {
  id
  text
  sender
  attachments {
    name
  }
  senderKind
  state
  createdAt
  turn {
    id
  }
  delegation {
    id
    createdAt
    admissionTurn {
      id
    }
  }
}
    `,{fragmentName:`Message`}),new N(`
    fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
    `,{fragmentName:`Question`}),new N(`
    fragment Allowance on Question {
  id
  answeredBy
  permission {
    like
  }
}
    `,{fragmentName:`Allowance`}),new N(`
    fragment LogEvent on Event {
  id
  createdAt
  runId
  epoch
  content {
    __typename
    ... on AssistantText {
      text
      markdown
    }
    ... on TextAbandoned {
      pieces
    }
    ... on Thinking {
      text
    }
    ... on Diagnostic {
      text
    }
    ... on Progress {
      title
      detail
    }
    ... on Plan {
      steps {
        title
        state
      }
    }
    ... on ToolCall {
      callId
      tool
      group
      input
    }
    ... on ToolResult {
      callId
      output
      failed
    }
    ... on RunMetadata {
      model
      target
    }
    ... on Grounding {
      source
      detail
    }
    ... on EpochStarted {
      number
      goal
    }
    ... on EpochEnded {
      number
    }
    ...Gate
    ... on RunError {
      text
      recoverable
    }
    ... on FinalSummary {
      text
    }
    ... on MessageAdmitted {
      message {
        ...Message
      }
    }
    ... on MessageTaken {
      message {
        ...Message
      }
    }
    ... on MessageWithdrawn {
      message {
        ...Message
      }
    }
    ... on QuestionAnswered {
      question {
        ...Question
      }
    }
    ... on QuestionAsked {
      question {
        ...Question
      }
    }
    ... on AllowanceWithdrawn {
      question {
        ...Allowance
      }
    }
    ... on ArtifactStored {
      artifact {
        id
        name
      }
    }
    ... on RunEnded {
      run {
        id
        attempt
        lifecycle
        error
        result
        markdown
        usage {
          ...Usage
        }
        changes {
          ...ChangesLink
        }
      }
    }
    ... on TurnChanged {
      state
      reason
      turn {
        id
      }
    }
    ... on DelegationEnded {
      status
      delegation {
        id
      }
    }
    ... on AudienceChanged {
      audience
    }
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Message on Message {
  id
  text
  sender
  attachments {
    name
  }
  senderKind
  state
  createdAt
  turn {
    id
  }
  delegation {
    id
    createdAt
    admissionTurn {
      id
    }
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment Allowance on Question {
  id
  answeredBy
  permission {
    like
  }
}`,{fragmentName:`LogEvent`}),new N(`
    fragment LogPage on EventConnection {
  nodes {
    ...LogEvent
  }
  pageInfo {
    hasPreviousPage
    hasNextPage
    startCursor
    endCursor
  }
  streamCursor
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Message on Message {
  id
  text
  sender
  attachments {
    name
  }
  senderKind
  state
  createdAt
  turn {
    id
  }
  delegation {
    id
    createdAt
    admissionTurn {
      id
    }
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment LogEvent on Event {
  id
  createdAt
  runId
  epoch
  content {
    __typename
    ... on AssistantText {
      text
      markdown
    }
    ... on TextAbandoned {
      pieces
    }
    ... on Thinking {
      text
    }
    ... on Diagnostic {
      text
    }
    ... on Progress {
      title
      detail
    }
    ... on Plan {
      steps {
        title
        state
      }
    }
    ... on ToolCall {
      callId
      tool
      group
      input
    }
    ... on ToolResult {
      callId
      output
      failed
    }
    ... on RunMetadata {
      model
      target
    }
    ... on Grounding {
      source
      detail
    }
    ... on EpochStarted {
      number
      goal
    }
    ... on EpochEnded {
      number
    }
    ...Gate
    ... on RunError {
      text
      recoverable
    }
    ... on FinalSummary {
      text
    }
    ... on MessageAdmitted {
      message {
        ...Message
      }
    }
    ... on MessageTaken {
      message {
        ...Message
      }
    }
    ... on MessageWithdrawn {
      message {
        ...Message
      }
    }
    ... on QuestionAnswered {
      question {
        ...Question
      }
    }
    ... on QuestionAsked {
      question {
        ...Question
      }
    }
    ... on AllowanceWithdrawn {
      question {
        ...Allowance
      }
    }
    ... on ArtifactStored {
      artifact {
        id
        name
      }
    }
    ... on RunEnded {
      run {
        id
        attempt
        lifecycle
        error
        result
        markdown
        usage {
          ...Usage
        }
        changes {
          ...ChangesLink
        }
      }
    }
    ... on TurnChanged {
      state
      reason
      turn {
        id
      }
    }
    ... on DelegationEnded {
      status
      delegation {
        id
      }
    }
    ... on AudienceChanged {
      audience
    }
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment Allowance on Question {
  id
  answeredBy
  permission {
    like
  }
}`,{fragmentName:`LogPage`}),new N(`
    fragment File on Artifact {
  id
  name
  role
  mediaType
  size
  sha256
  url
  cursor
}
    `,{fragmentName:`File`}),new N(`
    fragment Hit on SearchHit {
  delegation {
    ...Work
  }
  matches {
    field
    runId
    parts {
      text
      matched
    }
    event {
      id
      cursor
    }
  }
}
    fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`,{fragmentName:`Hit`}),new N(`
    fragment Pass on Pass {
  id
  subject
  roles
  agents
  device
  createdBy
  createdAt
  expiresAt
  lastUsedAt
}
    `,{fragmentName:`Pass`}),new N(`
    fragment Totals on Totals {
  runs
  completed
  failed
  stopped
  lost
  costUsd
  runsWithoutCost
  tokens
  runsWithoutTokens
  queuedSeconds
  runningSeconds
}
    `,{fragmentName:`Totals`}),new N(`
    fragment Webhook on Webhook {
  id
  url
  events
  statuses
  agent
  onlyOwn
  withContent
  disabled
  backlog
  createdAt
}
    `,{fragmentName:`Webhook`}),new N(`
    fragment OpenQuestion on Question {
  ...Question
  actions
}
    fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}`,{fragmentName:`OpenQuestion`}),new N(`
    fragment Attempt on Run {
  id
  attempt
  worker
  tookOverFrom
  lifecycle
  changes {
    ...ChangesLink
  }
  archive {
    id
    label
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}`,{fragmentName:`Attempt`}),new N(`
    fragment WorkDetail on Delegation {
  ...Work
  actions
  error
  waitsFor
  priority
  dependencies {
    delegation {
      id
    }
  }
  notBefore
  limits {
    costUsd
    tokens
    seconds
  }
  model
  labels {
    key
    value
  }
  totals {
    runs
    costUsd
    runsWithoutCost
  }
  session {
    worker
    ref
  }
  admissionTurn {
    id
  }
  turn {
    id
    state
    retryAt
    question {
      ...OpenQuestion
    }
    runs {
      ...Attempt
    }
  }
  timeline(first: 500) {
    nodes {
      revision
      status
      reason
      actor
      createdAt
    }
  }
  origin {
    id
  }
  batch {
    id
  }
  round {
    number
    collaboration {
      id
    }
  }
  parent {
    id
  }
  supersedes {
    id
  }
  supersededBy {
    id
  }
  workProgress {
    origin {
      id
    }
    supersedes {
      id
    }
    supersededBy {
      id
    }
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}
fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment OpenQuestion on Question {
  ...Question
  actions
}
fragment Attempt on Run {
  id
  attempt
  worker
  tookOverFrom
  lifecycle
  changes {
    ...ChangesLink
  }
  archive {
    id
    label
  }
}`,{fragmentName:`WorkDetail`});var sl=new N(`
    query Viewer {
  viewer {
    subject
    name
    workspace
    roles
    passId
    revokedAt
    actions
  }
}
    `),cl=new N(`
    query Cases($after: String) {
  cases(first: 24, after: $after) {
    nodes {
      ...Case
    }
    pageInfo {
      ...NextPage
    }
    streamCursor
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment Case on Case {
  id
  name
  visibility
  latest {
    id
    version
    createdAt
    run {
      ...RunFacts
      renders: artifacts(role: RENDER, first: 1) {
        nodes {
          id
          mediaType
          url
        }
      }
      outputs: artifacts(role: OUTPUT, first: 1) {
        nodes {
          id
          mediaType
          url
        }
      }
    }
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}`),ll=new N(`
    subscription CaseChanges($after: String) {
  changes: caseChanges(after: $after) {
    rows: cases {
      ...Case
    }
    removedIds
    cursor
  }
}
    fragment Case on Case {
  id
  name
  visibility
  latest {
    id
    version
    createdAt
    run {
      ...RunFacts
      renders: artifacts(role: RENDER, first: 1) {
        nodes {
          id
          mediaType
          url
        }
      }
      outputs: artifacts(role: OUTPUT, first: 1) {
        nodes {
          id
          mediaType
          url
        }
      }
    }
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}`),ul=new N(`
    query CaseJob($id: ID!) {
  node(id: $id) {
    __typename
    ... on Case {
      latest {
        run {
          brief
          delegation {
            expectedRoles
          }
        }
      }
    }
  }
}
    `),dl=new N(`
    query Versions($id: ID!, $after: String) {
  node(id: $id) {
    __typename
    ... on Case {
      versions(newestFirst: true, first: 20, after: $after) {
        nodes {
          ...ListedVersion
        }
        pageInfo {
          ...NextPage
        }
        streamCursor
      }
    }
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment ListedVersion on Archive {
  id
  version
  createdAt
  run {
    ...RunFacts
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}`),fl=new N(`
    subscription VersionChanges($id: ID!, $after: String) {
  changes: archiveChanges(caseId: $id, after: $after) {
    rows: archives {
      ...ListedVersion
    }
    removedIds
    cursor
  }
}
    fragment ListedVersion on Archive {
  id
  version
  createdAt
  run {
    ...RunFacts
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}`),pl=new N(`
    query Version($id: ID!) {
  archive(id: $id) {
    ...Version
  }
}
    fragment Version on Archive {
  id
  caseId
  caseName
  version
  label
  createdAt
  actions
  run {
    ...RunDetail
  }
}
fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Verdict on RunVerdict {
  author
  passed
  note
}
fragment RunDetail on Run {
  ...RunFacts
  actions
  verdicts {
    ...Verdict
  }
  attempt
  worker
  createdAt
  endedAt
  markdown
  error
  session {
    id
  }
  delegation {
    ...Work
  }
  changes {
    ...ChangesLink
  }
  metadata {
    model
    target
  }
  summary {
    text
  }
  frames: artifacts(role: FRAME, first: 1) {
    nodes {
      id
    }
  }
  usage {
    ...Usage
  }
  counts {
    events
    toolCalls
    errors
  }
  gate {
    ...Gate
  }
  epochs {
    number
    goal
    events
    toolCalls
    gate {
      ...Gate
    }
  }
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`),ml=new N(`
    query ComparedVersion($id: ID!) {
  archive(id: $id) {
    ...ComparedVersion
  }
}
    fragment Version on Archive {
  id
  caseId
  caseName
  version
  label
  createdAt
  actions
  run {
    ...RunDetail
  }
}
fragment ComparedVersion on Archive {
  ...Version
  run {
    brief
    reply
  }
}
fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Verdict on RunVerdict {
  author
  passed
  note
}
fragment RunDetail on Run {
  ...RunFacts
  actions
  verdicts {
    ...Verdict
  }
  attempt
  worker
  createdAt
  endedAt
  markdown
  error
  session {
    id
  }
  delegation {
    ...Work
  }
  changes {
    ...ChangesLink
  }
  metadata {
    model
    target
  }
  summary {
    text
  }
  frames: artifacts(role: FRAME, first: 1) {
    nodes {
      id
    }
  }
  usage {
    ...Usage
  }
  counts {
    events
    toolCalls
    errors
  }
  gate {
    ...Gate
  }
  epochs {
    number
    goal
    events
    toolCalls
    gate {
      ...Gate
    }
  }
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`),hl=new N(`
    mutation Rerun($input: ArchiveRerunInput!) {
  payload: archiveRerun(input: $input) {
    delegation {
      ...Work
    }
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`),gl=new N(`
    mutation DeleteVersion($input: ArchiveDeleteInput!) {
  payload: archiveDelete(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),_l=new N(`
    query WaitingList($after: String) {
  delegations(filter: {waitingForMe: true}, first: 99, after: $after) {
    nodes {
      ...Waiting
    }
    pageInfo {
      ...NextPage
    }
    streamCursor
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment Waiting on Delegation {
  id
  createdAt
}`),vl=new N(`
    subscription WaitingChanges($after: String) {
  changes: delegationChanges(filter: {waitingForMe: true}, after: $after) {
    rows: delegations {
      ...Waiting
    }
    removedIds
    cursor
  }
}
    fragment Waiting on Delegation {
  id
  createdAt
}`),yl=new N(`
    query NewsStart {
  delegations(first: 1) {
    streamCursor
  }
}
    `),bl=new N(`
    subscription OwnNews($subject: String!, $after: String) {
  delegationChanges(
    filter: {requester: $subject, statuses: [WAITING, COMPLETED, FAILED, ABORTED]}
    after: $after
  ) {
    delegations {
      ...News
    }
    cursor
  }
}
    fragment News on Delegation {
  id
  status
  erasedAt
  turn {
    id
    question {
      id
      open
    }
  }
  parent {
    id
  }
  batch {
    id
    revision
    ended
  }
}`),xl=new N(`
    query Batches($after: String) {
  batches(after: $after) {
    nodes {
      ...Batch
    }
    pageInfo {
      ...NextPage
    }
    streamCursor
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment Batch on Batch {
  id
  title
  agent
  owner
  visibility
  concurrency
  createdAt
  ended
  counts {
    total
    accepted
    running
    waiting
    recovering
    completed
    failed
    aborted
  }
}`),Sl=new N(`
    subscription BatchChanges($after: String) {
  changes: batchChanges(after: $after) {
    rows: batches {
      ...Batch
    }
    removedIds
    cursor
  }
}
    fragment Batch on Batch {
  id
  title
  agent
  owner
  visibility
  concurrency
  createdAt
  ended
  counts {
    total
    accepted
    running
    waiting
    recovering
    completed
    failed
    aborted
  }
}`),Cl=new N(`
    subscription BatchState($id: ID!) {
  batch(id: $id) {
    ...Batch
    actions
    items {
      id
      status
      reason
      caseName
      sessionId
      turn {
        runs {
          id
          gateOutcome
          archive {
            id
            version
          }
        }
      }
    }
    leadRun {
      id
      session {
        id
      }
      delegation {
        id
        caseName
      }
    }
  }
}
    fragment Batch on Batch {
  id
  title
  agent
  owner
  visibility
  concurrency
  createdAt
  ended
  counts {
    total
    accepted
    running
    waiting
    recovering
    completed
    failed
    aborted
  }
}`),wl=new N(`
    mutation StartBatch($input: BatchCreateInput!) {
  payload: batchCreate(input: $input) {
    batch {
      id
    }
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),Tl=new N(`
    mutation StopBatch($input: BatchStopInput!) {
  payload: batchStop(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),El=new N(`
    query BatchComparison($a: ID!, $b: ID!, $byVerdict: Boolean) {
  batchComparison(a: $a, b: $b, byVerdict: $byVerdict) {
    a {
      ...Side
    }
    b {
      ...Side
    }
    cases {
      name
      counts
      differs
      a {
        ...Trial
      }
      b {
        ...Trial
      }
    }
    pValue
    conclusion
  }
}
    fragment Side on ComparedBatch {
  batch {
    id
    title
    agent
  }
  trials
  passed
  leftOut
  passRate
  passRateLow
  passRateHigh
  totals {
    costUsd
    runsWithoutCost
    runningSeconds
  }
}
fragment Trial on Trial {
  delegation {
    id
    status
    reason
  }
  passed
  runId
  gateOutcome
  score
  verdict {
    ...Verdict
  }
  totals {
    costUsd
    runsWithoutCost
    runningSeconds
  }
}
fragment Verdict on RunVerdict {
  author
  passed
  note
}`),eu=new N(`
    query Budgets {
  budgets {
    ...Budget
  }
}
    fragment Budget on Budget {
  id
  agent
  person
  costUsd
  tokens
  spent {
    costUsd
    tokens
  }
  percent
  warning
  resetsAt
  uncountedAgents
}`),tu=new N(`
    subscription BudgetWarnings {
  budgets {
    id
    agent
    person
    warning
  }
}
    `),nu=new N(`
    mutation SetBudget($input: BudgetSetInput!) {
  payload: budgetSet(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),ru=new N(`
    query RunChanges($id: ID!) {
  run(id: $id) {
    session {
      id
      actions
    }
    changes {
      ...Changes
    }
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangedFile on ChangedFile {
  path
  oldPath
  change
  additions
  deletions
}
fragment Delta on Delta {
  ...LineCounts
  from
  commits {
    hash
    subject
  }
  commitCount
  files {
    ...ChangedFile
  }
  diff {
    size
    sha256
    url
  }
}
fragment Changes on Changes {
  runId
  savedAt
  final
  problem
  branch
  turn {
    ...Delta
  }
  conversation {
    ...Delta
  }
}`),iu=new N(`
    query Collaborations($after: String) {
  collaborations(after: $after) {
    nodes {
      ...Collaboration
    }
    pageInfo {
      ...NextPage
    }
    streamCursor
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment Collaboration on Collaboration {
  id
  status
  revision
  access
  updatedAt
  title
  owner
  visibility
  implementer
  reviewer
  createdAt
  work {
    id
    status
    reason
  }
  round {
    id
    number
  }
}`),au=new N(`
    subscription CollaborationChanges($after: String) {
  changes: collaborationChanges(after: $after) {
    rows: collaborations {
      ...Collaboration
    }
    removedIds
    cursor
  }
}
    fragment Collaboration on Collaboration {
  id
  status
  revision
  access
  updatedAt
  title
  owner
  visibility
  implementer
  reviewer
  createdAt
  work {
    id
    status
    reason
  }
  round {
    id
    number
  }
}`),ou=new N(`
    subscription CollaborationState($id: ID!) {
  collaboration(id: $id) {
    ...Collaboration
    summary
    actions
    work {
      agent
      sessionId
      turn {
        id
        question {
          ...OpenQuestion
        }
      }
    }
    round {
      ...Round
    }
    rounds(first: 1) {
      nodes {
        id
      }
    }
  }
}
    fragment Collaboration on Collaboration {
  id
  status
  revision
  access
  updatedAt
  title
  owner
  visibility
  implementer
  reviewer
  createdAt
  work {
    id
    status
    reason
  }
  round {
    id
    number
  }
}
fragment Round on Round {
  id
  number
  createdAt
  findings
  delegation {
    id
  }
  review {
    id
  }
}
fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment OpenQuestion on Question {
  ...Question
  actions
}`),su=new N(`
    query Rounds($id: ID!, $after: String) {
  collaboration(id: $id) {
    rounds(after: $after) {
      nodes {
        ...Round
      }
      pageInfo {
        ...NextPage
      }
    }
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment Round on Round {
  id
  number
  createdAt
  findings
  delegation {
    id
  }
  review {
    id
  }
}`),cu=new N(`
    subscription Timeline($id: ID!, $after: String) {
  collaborationTimeline(collaborationId: $id, after: $after) {
    entries {
      id
      status
      party
      source
      summary
      createdAt
      round {
        id
        number
      }
    }
    cursor
  }
}
    `),lu=new N(`
    subscription RoundWork($id: ID!) {
  delegation(id: $id) {
    ...Work
    brief
    result
    markdown
    error
    changes {
      ...ChangesLink
    }
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`),uu=new N(`
    mutation Collaborate($input: CollaborationCreateInput!) {
  payload: collaborationCreate(input: $input) {
    collaboration {
      id
    }
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),du=new N(`
    mutation Dispatch($input: CollaborationDispatchInput!) {
  payload: collaborationDispatch(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),fu=new N(`
    mutation Report($input: CollaborationReportInput!) {
  payload: collaborationReport(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),pu=new N(`
    mutation Reset($input: CollaborationResetInput!) {
  payload: collaborationReset(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),mu=new N(`
    query SessionLog($id: ID!, $first: Int, $after: String, $last: Int, $before: String) {
  source: session(id: $id) {
    events(first: $first, after: $after, last: $last, before: $before) {
      ...LogPage
    }
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Message on Message {
  id
  text
  sender
  attachments {
    name
  }
  senderKind
  state
  createdAt
  turn {
    id
  }
  delegation {
    id
    createdAt
    admissionTurn {
      id
    }
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment LogEvent on Event {
  id
  createdAt
  runId
  epoch
  content {
    __typename
    ... on AssistantText {
      text
      markdown
    }
    ... on TextAbandoned {
      pieces
    }
    ... on Thinking {
      text
    }
    ... on Diagnostic {
      text
    }
    ... on Progress {
      title
      detail
    }
    ... on Plan {
      steps {
        title
        state
      }
    }
    ... on ToolCall {
      callId
      tool
      group
      input
    }
    ... on ToolResult {
      callId
      output
      failed
    }
    ... on RunMetadata {
      model
      target
    }
    ... on Grounding {
      source
      detail
    }
    ... on EpochStarted {
      number
      goal
    }
    ... on EpochEnded {
      number
    }
    ...Gate
    ... on RunError {
      text
      recoverable
    }
    ... on FinalSummary {
      text
    }
    ... on MessageAdmitted {
      message {
        ...Message
      }
    }
    ... on MessageTaken {
      message {
        ...Message
      }
    }
    ... on MessageWithdrawn {
      message {
        ...Message
      }
    }
    ... on QuestionAnswered {
      question {
        ...Question
      }
    }
    ... on QuestionAsked {
      question {
        ...Question
      }
    }
    ... on AllowanceWithdrawn {
      question {
        ...Allowance
      }
    }
    ... on ArtifactStored {
      artifact {
        id
        name
      }
    }
    ... on RunEnded {
      run {
        id
        attempt
        lifecycle
        error
        result
        markdown
        usage {
          ...Usage
        }
        changes {
          ...ChangesLink
        }
      }
    }
    ... on TurnChanged {
      state
      reason
      turn {
        id
      }
    }
    ... on DelegationEnded {
      status
      delegation {
        id
      }
    }
    ... on AudienceChanged {
      audience
    }
  }
}
fragment LogPage on EventConnection {
  nodes {
    ...LogEvent
  }
  pageInfo {
    hasPreviousPage
    hasNextPage
    startCursor
    endCursor
  }
  streamCursor
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment Allowance on Question {
  id
  answeredBy
  permission {
    like
  }
}`),hu=new N(`
    query RunLog($id: ID!, $epoch: Int, $first: Int, $after: String, $last: Int, $before: String) {
  source: run(id: $id) {
    events(
      epoch: $epoch
      first: $first
      after: $after
      last: $last
      before: $before
    ) {
      ...LogPage
    }
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Message on Message {
  id
  text
  sender
  attachments {
    name
  }
  senderKind
  state
  createdAt
  turn {
    id
  }
  delegation {
    id
    createdAt
    admissionTurn {
      id
    }
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment LogEvent on Event {
  id
  createdAt
  runId
  epoch
  content {
    __typename
    ... on AssistantText {
      text
      markdown
    }
    ... on TextAbandoned {
      pieces
    }
    ... on Thinking {
      text
    }
    ... on Diagnostic {
      text
    }
    ... on Progress {
      title
      detail
    }
    ... on Plan {
      steps {
        title
        state
      }
    }
    ... on ToolCall {
      callId
      tool
      group
      input
    }
    ... on ToolResult {
      callId
      output
      failed
    }
    ... on RunMetadata {
      model
      target
    }
    ... on Grounding {
      source
      detail
    }
    ... on EpochStarted {
      number
      goal
    }
    ... on EpochEnded {
      number
    }
    ...Gate
    ... on RunError {
      text
      recoverable
    }
    ... on FinalSummary {
      text
    }
    ... on MessageAdmitted {
      message {
        ...Message
      }
    }
    ... on MessageTaken {
      message {
        ...Message
      }
    }
    ... on MessageWithdrawn {
      message {
        ...Message
      }
    }
    ... on QuestionAnswered {
      question {
        ...Question
      }
    }
    ... on QuestionAsked {
      question {
        ...Question
      }
    }
    ... on AllowanceWithdrawn {
      question {
        ...Allowance
      }
    }
    ... on ArtifactStored {
      artifact {
        id
        name
      }
    }
    ... on RunEnded {
      run {
        id
        attempt
        lifecycle
        error
        result
        markdown
        usage {
          ...Usage
        }
        changes {
          ...ChangesLink
        }
      }
    }
    ... on TurnChanged {
      state
      reason
      turn {
        id
      }
    }
    ... on DelegationEnded {
      status
      delegation {
        id
      }
    }
    ... on AudienceChanged {
      audience
    }
  }
}
fragment LogPage on EventConnection {
  nodes {
    ...LogEvent
  }
  pageInfo {
    hasPreviousPage
    hasNextPage
    startCursor
    endCursor
  }
  streamCursor
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment Allowance on Question {
  id
  answeredBy
  permission {
    like
  }
}`),gu=new N(`
    query TurnStart($id: ID!) {
  node(id: $id) {
    __typename
    ... on Turn {
      state
      startsAfter
    }
  }
}
    `),_u=new N(`
    subscription LogEvents($id: ID!, $after: String) {
  sessionEvents(sessionId: $id, after: $after) {
    events {
      ...LogEvent
    }
    cursor
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Message on Message {
  id
  text
  sender
  attachments {
    name
  }
  senderKind
  state
  createdAt
  turn {
    id
  }
  delegation {
    id
    createdAt
    admissionTurn {
      id
    }
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment LogEvent on Event {
  id
  createdAt
  runId
  epoch
  content {
    __typename
    ... on AssistantText {
      text
      markdown
    }
    ... on TextAbandoned {
      pieces
    }
    ... on Thinking {
      text
    }
    ... on Diagnostic {
      text
    }
    ... on Progress {
      title
      detail
    }
    ... on Plan {
      steps {
        title
        state
      }
    }
    ... on ToolCall {
      callId
      tool
      group
      input
    }
    ... on ToolResult {
      callId
      output
      failed
    }
    ... on RunMetadata {
      model
      target
    }
    ... on Grounding {
      source
      detail
    }
    ... on EpochStarted {
      number
      goal
    }
    ... on EpochEnded {
      number
    }
    ...Gate
    ... on RunError {
      text
      recoverable
    }
    ... on FinalSummary {
      text
    }
    ... on MessageAdmitted {
      message {
        ...Message
      }
    }
    ... on MessageTaken {
      message {
        ...Message
      }
    }
    ... on MessageWithdrawn {
      message {
        ...Message
      }
    }
    ... on QuestionAnswered {
      question {
        ...Question
      }
    }
    ... on QuestionAsked {
      question {
        ...Question
      }
    }
    ... on AllowanceWithdrawn {
      question {
        ...Allowance
      }
    }
    ... on ArtifactStored {
      artifact {
        id
        name
      }
    }
    ... on RunEnded {
      run {
        id
        attempt
        lifecycle
        error
        result
        markdown
        usage {
          ...Usage
        }
        changes {
          ...ChangesLink
        }
      }
    }
    ... on TurnChanged {
      state
      reason
      turn {
        id
      }
    }
    ... on DelegationEnded {
      status
      delegation {
        id
      }
    }
    ... on AudienceChanged {
      audience
    }
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment Allowance on Question {
  id
  answeredBy
  permission {
    like
  }
}`),vu=new N(`
    subscription RunState($id: ID!) {
  run(id: $id) {
    ...RunDetail
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment RunFacts on Run {
  id
  lifecycle
  gateOutcome
  artifactCompleteness {
    complete
    missing
  }
  evidenceCompleteness {
    complete
    gaps
  }
  archival {
    archived
    reason
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Verdict on RunVerdict {
  author
  passed
  note
}
fragment RunDetail on Run {
  ...RunFacts
  actions
  verdicts {
    ...Verdict
  }
  attempt
  worker
  createdAt
  endedAt
  markdown
  error
  session {
    id
  }
  delegation {
    ...Work
  }
  changes {
    ...ChangesLink
  }
  metadata {
    model
    target
  }
  summary {
    text
  }
  frames: artifacts(role: FRAME, first: 1) {
    nodes {
      id
    }
  }
  usage {
    ...Usage
  }
  counts {
    events
    toolCalls
    errors
  }
  gate {
    ...Gate
  }
  epochs {
    number
    goal
    events
    toolCalls
    gate {
      ...Gate
    }
  }
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`),yu=new N(`
    query RunReply($id: ID!) {
  run(id: $id) {
    reply
  }
}
    `),bu=new N(`
    query RunReplay($id: ID!, $after: String) {
  run(id: $id) {
    events(first: 500, after: $after) {
      nodes {
        ...LogEvent
        frame {
          id
        }
      }
      pageInfo {
        ...NextPage
      }
    }
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Message on Message {
  id
  text
  sender
  attachments {
    name
  }
  senderKind
  state
  createdAt
  turn {
    id
  }
  delegation {
    id
    createdAt
    admissionTurn {
      id
    }
  }
}
fragment Gate on GateVerdict {
  accepted
  score
  checks {
    name
    passed
    score
    detail
  }
}
fragment LogEvent on Event {
  id
  createdAt
  runId
  epoch
  content {
    __typename
    ... on AssistantText {
      text
      markdown
    }
    ... on TextAbandoned {
      pieces
    }
    ... on Thinking {
      text
    }
    ... on Diagnostic {
      text
    }
    ... on Progress {
      title
      detail
    }
    ... on Plan {
      steps {
        title
        state
      }
    }
    ... on ToolCall {
      callId
      tool
      group
      input
    }
    ... on ToolResult {
      callId
      output
      failed
    }
    ... on RunMetadata {
      model
      target
    }
    ... on Grounding {
      source
      detail
    }
    ... on EpochStarted {
      number
      goal
    }
    ... on EpochEnded {
      number
    }
    ...Gate
    ... on RunError {
      text
      recoverable
    }
    ... on FinalSummary {
      text
    }
    ... on MessageAdmitted {
      message {
        ...Message
      }
    }
    ... on MessageTaken {
      message {
        ...Message
      }
    }
    ... on MessageWithdrawn {
      message {
        ...Message
      }
    }
    ... on QuestionAnswered {
      question {
        ...Question
      }
    }
    ... on QuestionAsked {
      question {
        ...Question
      }
    }
    ... on AllowanceWithdrawn {
      question {
        ...Allowance
      }
    }
    ... on ArtifactStored {
      artifact {
        id
        name
      }
    }
    ... on RunEnded {
      run {
        id
        attempt
        lifecycle
        error
        result
        markdown
        usage {
          ...Usage
        }
        changes {
          ...ChangesLink
        }
      }
    }
    ... on TurnChanged {
      state
      reason
      turn {
        id
      }
    }
    ... on DelegationEnded {
      status
      delegation {
        id
      }
    }
    ... on AudienceChanged {
      audience
    }
  }
}
fragment Usage on Usage {
  inputTokens
  outputTokens
  totalTokens
  cacheReadTokens
  costUsd
}
fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment Allowance on Question {
  id
  answeredBy
  permission {
    like
  }
}`),xu=new N(`
    subscription FilesAfter($id: ID!, $role: ArtifactRole, $after: String) {
  run(id: $id) {
    artifacts(role: $role, first: 1, after: $after) {
      nodes {
        id
      }
    }
  }
}
    `),Su=new N(`
    query Files($id: ID!, $role: ArtifactRole, $after: String) {
  run(id: $id) {
    artifacts(role: $role, first: 500, after: $after) {
      nodes {
        ...File
      }
      pageInfo {
        ...NextPage
      }
    }
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment File on Artifact {
  id
  name
  role
  mediaType
  size
  sha256
  url
  cursor
}`),Cu=new N(`
    query OneFile($id: ID!) {
  node(id: $id) {
    __typename
    ...File
  }
}
    fragment File on Artifact {
  id
  name
  role
  mediaType
  size
  sha256
  url
  cursor
}`),wu=new N(`
    query Attachments($id: ID!) {
  node(id: $id) {
    __typename
    ... on Message {
      attachments {
        name
        mediaType
        size
        sha256
        url
      }
    }
  }
}
    `),Tu=new N(`
    query RunVerdicts($id: ID!) {
  run(id: $id) {
    verdicts {
      ...Verdict
    }
  }
}
    fragment Verdict on RunVerdict {
  author
  passed
  note
}`),Eu=new N(`
    mutation SetVerdict($input: RunVerdictSetInput!) {
  payload: runVerdictSet(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),ed=new N(`
    query Search($text: String!, $fields: [SearchField!], $filter: DelegationFilter, $after: String) {
  search(text: $text, fields: $fields, filter: $filter, first: 20, after: $after) {
    nodes {
      ...Hit
    }
    pageInfo {
      ...NextPage
    }
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment Hit on SearchHit {
  delegation {
    ...Work
  }
  matches {
    field
    runId
    parts {
      text
      matched
    }
    event {
      id
      cursor
    }
  }
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`),td=new N(`
    query Session($id: ID!) {
  session(id: $id) {
    id
    agent
    owner
    visibility
    actions
    turn {
      id
      state
      actions
      question {
        ...OpenQuestion
      }
      messages {
        delegation {
          id
          actions
        }
      }
    }
    allowances {
      ...Allowance
      actions
    }
    queue {
      id
      text
      sender
      state
      delegation {
        id
        actions
      }
    }
  }
}
    fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment OpenQuestion on Question {
  ...Question
  actions
}
fragment Allowance on Question {
  id
  answeredBy
  permission {
    like
  }
}`),nd=new N(`
    query Passes($kind: PassKind!, $after: String) {
  passes(kind: $kind, first: 100, after: $after) {
    nodes {
      ...Pass
    }
    pageInfo {
      ...NextPage
    }
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment Pass on Pass {
  id
  subject
  roles
  agents
  device
  createdBy
  createdAt
  expiresAt
  lastUsedAt
}`),rd=new N(`
    query People($after: String) {
  people(first: 100, after: $after) {
    nodes {
      subject
      name
      roles
      lastSeenOn
      revokedAt
    }
    pageInfo {
      ...NextPage
    }
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}`),id=new N(`
    query PersonName($subject: String!) {
  person(subject: $subject) {
    name
  }
}
    `),ad=new N(`
    query AuditRecords($after: String) {
  auditRecords(first: 50, after: $after) {
    nodes {
      id
      action
      access
      actor
      target
      createdAt
    }
    pageInfo {
      ...NextPage
    }
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}`),od=new N(`
    mutation Invite($input: InvitationCreateInput!) {
  payload: invitationCreate(input: $input) {
    link
    pass {
      expiresAt
    }
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),sd=new N(`
    mutation RevokePass($input: PassRevokeInput!) {
  payload: passRevoke(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),cd=new N(`
    mutation RevokePerson($input: TokensRevokeInput!) {
  payload: tokensRevoke(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),ld=new N(`
    query ChatLinkOffer($code: String!) {
  chatLinkOffer(code: $code) {
    channel
    name
  }
}
    `),ud=new N(`
    mutation ConfirmChatLink($input: ChatLinkConfirmInput!) {
  payload: chatLinkConfirm(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),dd=new N(`
    query UsageReport($from: String, $to: String, $timeZone: String, $by: [UsageKey!], $filter: UsageFilter) {
  daily: usage(
    from: $from
    to: $to
    timeZone: $timeZone
    by: DAY
    filter: $filter
  ) {
    days
    timeZone
    rows {
      day
      totals {
        ...Totals
      }
    }
  }
  divided: usage(
    from: $from
    to: $to
    timeZone: $timeZone
    by: $by
    filter: $filter
  ) {
    rows {
      day
      agent
      person
      model
      label
      totals {
        ...Totals
      }
    }
    withheld {
      ...Totals
    }
    total {
      ...Totals
    }
  }
}
    fragment Totals on Totals {
  runs
  completed
  failed
  stopped
  lost
  costUsd
  runsWithoutCost
  tokens
  runsWithoutTokens
  queuedSeconds
  runningSeconds
}`),fd=new N(`
    query Webhooks {
  webhooks {
    ...Webhook
  }
}
    fragment Webhook on Webhook {
  id
  url
  events
  statuses
  agent
  onlyOwn
  withContent
  disabled
  backlog
  createdAt
}`),pd=new N(`
    query Deliveries($id: ID!, $after: String) {
  webhook(id: $id) {
    deliveries(after: $after) {
      nodes {
        id
        event
        objectId
        state
        attempts
        error
        nextAttemptAt
        createdAt
      }
      pageInfo {
        ...NextPage
      }
    }
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}`),md=new N(`
    mutation AddWebhook($input: WebhookCreateInput!) {
  payload: webhookCreate(input: $input) {
    secret
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),hd=new N(`
    mutation RotateSecret($input: WebhookInput!) {
  payload: webhookSecretRotate(input: $input) {
    secret
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),gd=new N(`
    mutation EnableWebhook($input: WebhookInput!) {
  payload: webhookEnable(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),_d=new N(`
    mutation Redeliver($input: WebhookRedeliverInput!) {
  payload: webhookRedeliver(input: $input) {
    count
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),vd=new N(`
    mutation DeleteWebhook($input: WebhookInput!) {
  payload: webhookDelete(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),yd=new N(`
    query WorkList($filter: DelegationFilter, $after: String) {
  delegations(filter: $filter, after: $after) {
    nodes {
      ...Work
    }
    pageInfo {
      ...NextPage
    }
    streamCursor
  }
}
    fragment NextPage on PageInfo {
  hasNextPage
  endCursor
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`),bd=new N(`
    subscription WorkChanges($filter: DelegationFilter, $after: String) {
  changes: delegationChanges(filter: $filter, after: $after) {
    rows: delegations {
      ...Work
    }
    removedIds
    cursor
  }
}
    fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`),xd=new N(`
    query OneWork($id: ID!) {
  delegation(id: $id) {
    ...Work
    brief
    turn {
      messages {
        text
        delegation {
          id
        }
      }
    }
  }
}
    fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`),Sd=new N(`
    subscription WorkState($id: ID!) {
  delegation(id: $id) {
    ...WorkDetail
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}
fragment Question on Question {
  id
  prompt
  options {
    label
    description
  }
  takesSeveral
  takesOwnWords
  permission {
    heading
    command
    edits {
      path
      diff
    }
    arguments
    like
  }
  answer
  answeredBy
  automatic
}
fragment OpenQuestion on Question {
  ...Question
  actions
}
fragment Attempt on Run {
  id
  attempt
  worker
  tookOverFrom
  lifecycle
  changes {
    ...ChangesLink
  }
  archive {
    id
    label
  }
}
fragment WorkDetail on Delegation {
  ...Work
  actions
  error
  waitsFor
  priority
  dependencies {
    delegation {
      id
    }
  }
  notBefore
  limits {
    costUsd
    tokens
    seconds
  }
  model
  labels {
    key
    value
  }
  totals {
    runs
    costUsd
    runsWithoutCost
  }
  session {
    worker
    ref
  }
  admissionTurn {
    id
  }
  turn {
    id
    state
    retryAt
    question {
      ...OpenQuestion
    }
    runs {
      ...Attempt
    }
  }
  timeline(first: 500) {
    nodes {
      revision
      status
      reason
      actor
      createdAt
    }
  }
  origin {
    id
  }
  batch {
    id
  }
  round {
    number
    collaboration {
      id
    }
  }
  parent {
    id
  }
  supersedes {
    id
  }
  supersededBy {
    id
  }
  workProgress {
    origin {
      id
    }
    supersedes {
      id
    }
    supersededBy {
      id
    }
  }
}`),Cd=new N(`
    subscription AttemptState($id: ID!) {
  run(id: $id) {
    ...Attempt
  }
}
    fragment LineCounts on Delta {
  fileCount
  additions
  deletions
}
fragment ChangesLink on Changes {
  runId
  problem
  conversation {
    ...LineCounts
  }
}
fragment Attempt on Run {
  id
  attempt
  worker
  tookOverFrom
  lifecycle
  changes {
    ...ChangesLink
  }
  archive {
    id
    label
  }
}`),wd=new N(`
    subscription Steps($id: ID!, $after: String) {
  workProgress(delegationId: $id, after: $after) {
    steps {
      id
      title
      createdAt
      inOwnTurn
    }
    ending
    report
    reportTruncated
    reportMarkdown
    cursor
  }
}
    `),Td=new N(`
    subscription Agents {
  agents {
    name
    served
    queued
    running
    waiting
    workers {
      name
      confined
      fault
      pausedUntil
    }
  }
}
    `),Ed=new N(`
    mutation Delegate($input: DelegationCreateInput!) {
  payload: delegationCreate(input: $input) {
    delegation {
      ...Work
    }
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`),ef=new N(`
    mutation Steer($input: DelegationSteerInput!) {
  payload: delegationSteer(input: $input) {
    delegation {
      ...Work
    }
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`),tf=new N(`
    mutation Stop($input: DelegationStopInput!) {
  payload: delegationStop(input: $input) {
    outcome
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),nf=new N(`
    mutation StopTurn($input: TurnStopInput!) {
  payload: turnStop(input: $input) {
    outcome
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),rf=new N(`
    mutation Correct($input: DelegationCorrectInput!) {
  payload: delegationCorrect(input: $input) {
    delegation {
      ...Work
    }
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}
fragment Work on Delegation {
  id
  status
  reason
  access
  createdAt
  erasedAt
  agent
  requester
  name
  sessionId
  visibility
}`),af=new N(`
    mutation Resume($input: DelegationResumeInput!) {
  payload: delegationResume(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),of=new N(`
    mutation Prioritize($input: DelegationPrioritizeInput!) {
  payload: delegationPrioritize(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),sf=new N(`
    mutation Answer($input: QuestionAnswerInput!) {
  payload: questionAnswer(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),cf=new N(`
    query Allowances($id: ID!) {
  delegation(id: $id) {
    turn {
      allowances {
        ...Allowance
        actions
      }
    }
  }
}
    fragment Allowance on Question {
  id
  answeredBy
  permission {
    like
  }
}`),lf=new N(`
    mutation Disallow($input: AllowanceWithdrawInput!) {
  payload: allowanceWithdraw(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
}`),uf;typeof navigator<`u`&&navigator.userAgent?.startsWith?.(`Mozilla/5.0 `)||(uf=`oauth4webapi/v3.8.9`);function df(e,t){if(e==null)return!1;try{return e instanceof t||Object.getPrototypeOf(e)[Symbol.toStringTag]===t.prototype[Symbol.toStringTag]}catch{return!1}}var ff=`ERR_INVALID_ARG_VALUE`,pf=`ERR_INVALID_ARG_TYPE`;function mf(e,t,n){let r=TypeError(e,{cause:n});return Object.assign(r,{code:t}),r}var hf=Symbol(),gf=Symbol(),_f=Symbol(),vf=Symbol(),yf=Symbol(),bf=new TextEncoder,xf=new TextDecoder;function Sf(e){return typeof e==`string`?bf.encode(e):xf.decode(e)}var Cf=Uint8Array.prototype.toBase64?e=>(e instanceof ArrayBuffer&&(e=new Uint8Array(e)),e.toBase64({alphabet:`base64url`,omitPadding:!0})):e=>{e instanceof ArrayBuffer&&(e=new Uint8Array(e));let t=[];for(let n=0;n<e.byteLength;n+=32768)t.push(String.fromCharCode.apply(null,e.subarray(n,n+32768)));return btoa(t.join(``)).replace(/=/g,``).replace(/\+/g,`-`).replace(/\//g,`_`)},wf=Uint8Array.fromBase64?e=>{try{return Uint8Array.fromBase64(e,{alphabet:`base64url`})}catch(e){throw mf(`The input to be decoded is not correctly encoded.`,ff,e)}}:e=>{try{let t=atob(e.replace(/-/g,`+`).replace(/_/g,`/`).replace(/\s/g,``)),n=new Uint8Array(t.length);for(let e=0;e<t.length;e++)n[e]=t.charCodeAt(e);return n}catch(e){throw mf(`The input to be decoded is not correctly encoded.`,ff,e)}};function Tf(e){return typeof e==`string`?wf(e):Cf(e)}var Ef=class extends Error{code;constructor(e,t){super(e,t),this.name=this.constructor.name,this.code=ah,Error.captureStackTrace?.(this,this.constructor)}},ep=class extends Error{code;constructor(e,t){super(e,t),this.name=this.constructor.name,t?.code&&(this.code=t?.code),Error.captureStackTrace?.(this,this.constructor)}};function P(e,t,n){return new ep(e,{code:t,cause:n})}function tp(e){return!(typeof e!=`object`||!e||Array.isArray(e))}function np(e){df(e,Headers)&&(e=Object.fromEntries(e.entries()));let t=new Headers(e??{});if(uf&&!t.has(`user-agent`)&&t.set(`user-agent`,uf),t.has(`authorization`))throw mf(`"options.headers" must not include the "authorization" header name`,ff);return t}function rp(e,t){if(t!==void 0){if(typeof t==`function`&&(t=t(e.href)),!(t instanceof AbortSignal))throw mf(`"options.signal" must return or be an instance of AbortSignal`,pf);return t}}function ip(e,t,n=!1){return e.pathname=e.pathname===`/`?t:`${t}${n?e.pathname:e.pathname.replace(/\/$/,``)}`,e}function ap(e,t){return e.pathname=`${e.pathname.replace(/\/$/,``)}/${t}`,e}async function op(e,t,n,r){if(!(e instanceof URL))throw mf(`"${t}" must be an instance of URL`,pf);Cp(e,r?.[hf]!==!0);let i=n(new URL(e.href)),a=np(r?.headers);return a.set(`accept`,`application/json`),(r?.[vf]||fetch)(i.href,{body:void 0,headers:Object.fromEntries(a.entries()),method:`GET`,redirect:`manual`,signal:rp(i,r?.signal)})}async function sp(e,t){return op(e,`issuerIdentifier`,e=>{switch(t?.algorithm){case void 0:case`oidc`:ap(e,`.well-known/openid-configuration`);break;case`oauth2`:ip(e,`.well-known/oauth-authorization-server`);break;default:throw mf(`"options.algorithm" must be "oidc" (default), or "oauth2"`,ff)}return e},t)}function cp(e,t,n,r,i){try{if(typeof e!=`number`||!Number.isFinite(e))throw mf(`${n} must be a number`,pf,i);if(e>0)return;if(t){if(e!==0)throw mf(`${n} must be a non-negative number`,ff,i);return}throw mf(`${n} must be a positive number`,ff,i)}catch(e){throw r?P(e.message,r,i):e}}function lp(e,t,n,r){try{if(typeof e!=`string`)throw mf(`${t} must be a string`,pf,r);if(e.length===0)throw mf(`${t} must not be empty`,ff,r)}catch(e){throw n?P(e.message,n,r):e}}async function up(e,t){if(!(e instanceof URL)&&e!==eg)throw mf(`"expectedIssuerIdentifier" must be an instance of URL`,pf);if(!df(t,Response))throw mf(`"response" must be an instance of Response`,pf);if(t.status!==200)throw P(`"response" is not a conform Authorization Server Metadata response (unexpected HTTP status code)`,lh,t);bh(t);let n=await Eh(t);if(lp(n.issuer,`"response" body "issuer" property`,F,{body:n}),e!==eg&&new URL(n.issuer).href!==e.href)throw P(`"response" body "issuer" property does not match the expected value`,mh,{expected:e.href,body:n,attribute:`issuer`});return n}function dp(e){{let t=`application/json`;if(function(e){return e.headers.get(`content-type`)?.split(`;`)[0].trim().toLowerCase()}(e)!==t)throw fp(e,t)}}function fp(e,...t){let n=`"response" content-type must be `;if(t.length>2){let e=t.pop();n+=`${t.join(`, `)}, or ${e}`}else t.length===2?n+=`${t[0]} or ${t[1]}`:n+=t[0];return P(n,ch,e)}function pp(){return Tf(crypto.getRandomValues(new Uint8Array(32)))}function mp(){return pp()}async function hp(e){return lp(e,`codeVerifier`),Tf(await crypto.subtle.digest(`SHA-256`,Sf(e)))}function gp(e){let t=e?.[gf];return typeof t==`number`&&Number.isFinite(t)?t:0}function _p(e){let t=e?.[_f];return typeof t==`number`&&Number.isFinite(t)&&Math.sign(t)!==-1?t:30}function vp(){return Math.floor(Date.now()/1e3)}function yp(e){if(typeof e!=`object`||!e)throw mf(`"as" must be an object`,pf);lp(e.issuer,`"as.issuer"`)}function bp(e){if(typeof e!=`object`||!e)throw mf(`"client" must be an object`,pf);lp(e.client_id,`"client.client_id"`)}function xp(){return(e,t,n,r)=>{n.set(`client_id`,t.client_id)}}var Sp=URL.parse?(e,t)=>URL.parse(e,t):(e,t)=>{try{return new URL(e,t)}catch{return null}};function Cp(e,t){if(t&&e.protocol!==`https:`)throw P(`only requests to HTTPS are allowed`,uh,e);if(e.protocol!==`https:`&&e.protocol!==`http:`)throw P(`only HTTP and HTTPS requests are allowed`,dh,e)}function wp(e,t,n,r){let i;if(typeof e!=`string`||!(i=Sp(e)))throw P(`authorization server metadata does not contain a valid ${n?`"as.mtls_endpoint_aliases.${t}"`:`"as.${t}"`}`,e===void 0?hh:gh,{attribute:n?`mtls_endpoint_aliases.${t}`:t});return Cp(i,r),i}function Tp(e,t,n,r){return n&&e.mtls_endpoint_aliases&&t in e.mtls_endpoint_aliases?wp(e.mtls_endpoint_aliases[t],t,n,r):wp(e[t],t,n,r)}var Ep=class extends Error{cause;code;error;status;error_description;response;constructor(e,t){super(e,t),this.name=this.constructor.name,this.code=ih,this.cause=t.cause,this.error=t.cause.error,this.status=t.response.status,this.error_description=t.cause.error_description,Object.defineProperty(this,"response",{enumerable:!1,value:t.response}),Error.captureStackTrace?.(this,this.constructor)}},em=class extends Error{cause;code;error;error_description;constructor(e,t){super(e,t),this.name=this.constructor.name,this.code=oh,this.cause=t.cause,this.error=t.cause.get(`error`),this.error_description=t.cause.get(`error_description`)??void 0,Error.captureStackTrace?.(this,this.constructor)}},tm=class extends Error{cause;code;response;status;constructor(e,t){super(e,t),this.name=this.constructor.name,this.code=rh,this.cause=t.cause,this.status=t.response.status,this.response=t.response,Object.defineProperty(this,"response",{enumerable:!1}),Error.captureStackTrace?.(this,this.constructor)}},nm=RegExp("^[,\\s]*([a-zA-Z0-9!#$%&\\'\\*\\+\\-\\.\\^_`\\|~]+)"),rm=RegExp(`^[,\\s]*([a-zA-Z0-9!#$%&\\'\\*\\+\\-\\.\\^_\`\\|~]+)\\s*=\\s*"((?:[^"\\\\]|\\\\[\\s\\S])*)"[,\\s]*(.*)`),im=RegExp("^[,\\s]*([a-zA-Z0-9!#$%&\\'\\*\\+\\-\\.\\^_`\\|~]+)\\s*=\\s*([a-zA-Z0-9!#$%&\\'\\*\\+\\-\\.\\^_`\\|~]+)[,\\s]*(.*)"),am=RegExp(`^([a-zA-Z0-9\\-\\._\\~\\+\\/]+={0,2})(?:$|[,\\s])(.*)`);async function om(e){if(e.status>399&&e.status<500){bh(e),dp(e);try{let t=await e.clone().json();if(tp(t)&&typeof t.error==`string`&&t.error.length)return t}catch{}}}async function sm(e,t,n){if(e.status!==t){{let t;if(t=function(e){if(!df(e,Response))throw mf(`"response" must be an instance of Response`,pf);let t=e.headers.get(`www-authenticate`);if(t===null)return;let n=[],r=t;for(;r;){let e=r.match(nm),t=e?.[`1`].toLowerCase();if(!t){if(/^[, \t]+$/.test(r))break;return}let i=r.substring(e[0].length);if(i&&!i.match(/^[\s,]/))return;let a=i.match(/^\s+(.*)$/),o=!!a;r=a?a[1]:void 0;let s={},c;if(o)for(;r;){let t,n;if(e=r.match(rm))[,t,n,r]=e,n.includes(`\\`)&&(n=n.replace(/\\([\s\S])/g,`$1`)),s[t.toLowerCase()]=n;else if(e=r.match(im))[,t,n,r]=e,s[t.toLowerCase()]=n;else{if(r.startsWith(`,`))break;if(e=r.match(am)){if(Object.keys(s).length)break;[,c,r]=e;break}return}}else r=i||void 0;let l={scheme:t,parameters:s};c&&(l.token68=c),n.push(l)}if(n.length)return n}(e))throw new tm(`server responded with a challenge in the WWW-Authenticate HTTP Header`,{cause:t,response:e})}let t;throw(t=await om(e))?(await e.body?.cancel(),new Ep(`server responded with an error in the response body`,{cause:t,response:e})):P(`"response" is not a conform ${n} response (unexpected HTTP status code)`,lh,e)}}async function cm(e,t,n,r,i,a,o){return await n(e,t,i,a),a.set(`content-type`,`application/x-www-form-urlencoded;charset=UTF-8`),(o?.[vf]||fetch)(r.href,{body:i,headers:Object.fromEntries(a.entries()),method:`POST`,redirect:`manual`,signal:rp(r,o?.signal)})}async function lm(e,t,n,r,i,a){let o=Tp(e,`token_endpoint`,t.use_mtls_endpoint_aliases,a?.[hf]!==!0);i.set(`grant_type`,r);let s=np(a?.headers);s.set(`accept`,`application/json`),a?.DPoP!==void 0&&(function(e){if(!gm.has(e))throw mf(`"options.DPoP" is not a valid DPoPHandle`,ff)}(a.DPoP),await a.DPoP.addProof(o,s,`POST`));let c=await cm(e,t,n,o,i,s,a);return a?.DPoP?.cacheNonce(c,o),c}var um=new WeakMap,dm=new WeakMap;function fm(e){if(!e.id_token)return;let t=um.get(e);if(!t)throw mf(`"ref" was already garbage collected or did not resolve from the proper sources`,ff);return t}async function pm(e,t,n,r,i,a){if(yp(e),bp(t),!df(n,Response))throw mf(`"response" must be an instance of Response`,pf);await sm(n,200,`Token Endpoint`),bh(n);let o=await Eh(n);if(lp(o.access_token,`"response" body "access_token" property`,F,{body:o}),lp(o.token_type,`"response" body "token_type" property`,F,{body:o}),o.token_type=o.token_type.toLowerCase(),o.expires_in!==void 0){let e=typeof o.expires_in==`number`?o.expires_in:parseFloat(o.expires_in);cp(e,!0,`"response" body "expires_in" property`,F,{body:o}),o.expires_in=e}if(o.refresh_token!==void 0&&lp(o.refresh_token,`"response" body "refresh_token" property`,F,{body:o}),o.scope!==void 0&&typeof o.scope!=`string`)throw P(`"response" body "scope" property must be a string`,F,{body:o});if(o.id_token!==void 0){lp(o.id_token,`"response" body "id_token" property`,F,{body:o});let a=[];t.require_auth_time===!0&&a.push(`auth_time`),t.default_max_age!==void 0&&(cp(t.default_max_age,!0,`"client.default_max_age"`),a.push(`auth_time`)),r?.length&&a.push(...r);let{claims:s,jwt:c}=await function(e,t,n,r,i){return xh(n,Sh.bind(void 0,t.id_token_signed_response_alg,e.id_token_signing_alg_values_supported,`RS256`),gp(t),_p(t),i).then(bm.bind(void 0,[`aud`,`exp`,`iat`,`iss`,`sub`,...r])).then(hm.bind(void 0,e)).then(mm.bind(void 0,t.client_id)).then(xm.bind(void 0,`sub`))}(e,t,o.id_token,a,i);(function(e,t){if(Array.isArray(t.aud)&&t.aud.length!==1){if(t.azp===void 0)throw P(`ID Token "aud" (audience) claim includes additional untrusted audiences`,ph,{claims:t,claim:`aud`});if(t.azp!==e.client_id)throw P(`unexpected ID Token "azp" (authorized party) claim value`,ph,{expected:e.client_id,claims:t,claim:`azp`})}})(t,s),function(e){e.auth_time!==void 0&&cp(e.auth_time,!0,`ID Token "auth_time" (authentication time)`,F,{claims:e})}(s),dm.set(n,c),um.set(o,s)}if(a?.[o.token_type]!==void 0)a[o.token_type](n,o);else if(o.token_type!==`dpop`&&o.token_type!==`bearer`)throw new Ef("unsupported `token_type` value",{cause:{body:o}});return o}function mm(e,t){if(Array.isArray(t.claims.aud)){if(!t.claims.aud.includes(e))throw P(`unexpected JWT "aud" (audience) claim value`,ph,{expected:e,claims:t.claims,claim:`aud`})}else if(t.claims.aud!==e)throw P(`unexpected JWT "aud" (audience) claim value`,ph,{expected:e,claims:t.claims,claim:`aud`});return t}function hm(e,t){let n=e[tg]?.(t)??e.issuer;if(t.claims.iss!==n)throw P(`unexpected JWT "iss" (issuer) claim value`,ph,{expected:n,claims:t.claims,claim:`iss`});return t}var gm=new WeakSet,_m=Symbol();async function vm(e,t,n,r,i,a,o){if(yp(e),bp(t),!gm.has(r))throw mf(`"callbackParameters" must be an instance of URLSearchParams obtained from "validateAuthResponse()", or "validateJwtAuthResponse()`,ff);lp(i,`"redirectUri"`);let s=Ch(r,`code`);if(!s)throw P(`no authorization code in "callbackParameters"`,F);let c=new URLSearchParams(o?.additionalParameters);return c.set(`redirect_uri`,i),c.set(`code`,s),a!==_m&&(lp(a,`"codeVerifier"`),c.set(`code_verifier`,a)),lm(e,t,n,`authorization_code`,c,o)}var ym={aud:`audience`,c_hash:`code hash`,client_id:`client id`,exp:`expiration time`,iat:`issued at`,iss:`issuer`,jti:`jwt id`,nonce:`nonce`,s_hash:`state hash`,sub:`subject`,ath:`access token hash`,htm:`http method`,htu:`http uri`,cnf:`confirmation`,auth_time:`authentication time`};function bm(e,t){for(let n of e)if(t.claims[n]===void 0)throw P(`JWT "${n}" (${ym[n]}) claim missing`,F,{claims:t.claims});return t}function xm(e,t){if(typeof t.claims[e]!=`string`)throw P(`unexpected JWT "${e}" (${ym[e]}) claim type`,F,{claims:t.claims});return t}function Sm(e,t){if(t===Em)return t;let n=t===void 0;return n&&(t=e.default_max_age),t===void 0?Em:(cp(t,!0,n?`"client.default_max_age"`:`"maxAge" argument`),t)}function Cm(e,t,n){if(n===Em)return;let r=vp()+gp(e),i=_p(e);if(t.auth_time+n<r-i)throw P(`too much time has elapsed since the last End-User authentication`,fh,{claims:t,now:r,tolerance:i,claim:`auth_time`})}function wm(e,t){let n=t===Tm?void 0:t;if(e.nonce!==n)throw P(`unexpected ID Token "nonce" claim value`,ph,{expected:n,claims:e,claim:`nonce`})}var Tm=Symbol(),Em=Symbol();async function eh(e,t,n,r){return typeof r?.expectedNonce==`string`||typeof r?.maxAge==`number`||r?.requireIdToken?th(e,t,n,r.expectedNonce,r.maxAge,r[yf],r.recognizedTokenTypes):nh(e,t,n,r?.maxAge,r?.[yf],r?.recognizedTokenTypes)}async function th(e,t,n,r,i,a,o){let s=[];switch(r){case void 0:r=Tm;break;case Tm:break;default:lp(r,`"expectedNonce" argument`),s.push(`nonce`)}(i=Sm(t,i))!==Em&&s.push(`auth_time`);let c=await pm(e,t,n,s,a,o);lp(c.id_token,`"response" body "id_token" property`,F,{body:c});let l=fm(c);return Cm(t,l,i),wm(l,r),c}async function nh(e,t,n,r,i,a){let o=await pm(e,t,n,void 0,i,a),s=fm(o);return s&&(Cm(t,s,Sm(t,r)),wm(s,Tm)),o}var rh=`OAUTH_WWW_AUTHENTICATE_CHALLENGE`,ih=`OAUTH_RESPONSE_BODY_ERROR`,ah=`OAUTH_UNSUPPORTED_OPERATION`,oh=`OAUTH_AUTHORIZATION_RESPONSE_ERROR`,sh=`OAUTH_PARSE_ERROR`,F=`OAUTH_INVALID_RESPONSE`,ch=`OAUTH_RESPONSE_IS_NOT_JSON`,lh=`OAUTH_RESPONSE_IS_NOT_CONFORM`,uh=`OAUTH_HTTP_REQUEST_FORBIDDEN`,dh=`OAUTH_REQUEST_PROTOCOL_FORBIDDEN`,fh=`OAUTH_JWT_TIMESTAMP_CHECK_FAILED`,ph=`OAUTH_JWT_CLAIM_COMPARISON_FAILED`,mh=`OAUTH_JSON_ATTRIBUTE_COMPARISON_FAILED`,hh=`OAUTH_MISSING_SERVER_METADATA`,gh=`OAUTH_INVALID_SERVER_METADATA`;async function _h(e,t,n,r,i,a){return yp(e),bp(t),lp(r,`"grantType"`),lm(e,t,n,r,new URLSearchParams(i),a)}async function vh(e,t,n,r){return pm(e,t,n,void 0,r?.[yf],r?.recognizedTokenTypes)}async function yh(e,t,n,r,i){yp(e),bp(t),lp(r,`"token"`);let a=Tp(e,`revocation_endpoint`,t.use_mtls_endpoint_aliases,i?.[hf]!==!0),o=new URLSearchParams(i?.additionalParameters);o.set(`token`,r);let s=np(i?.headers);return s.delete(`accept`),cm(e,t,n,a,o,s,i)}function bh(e){if(e.bodyUsed)throw mf(`"response" body has been used already`,ff)}async function xh(e,t,n,r,i){let{0:a,1:o,length:s}=e.split(`.`),c,l;if(s===5){if(i!==void 0)e=await i(e),{0:a,1:o,length:s}=e.split(`.`);else throw new Ef(`JWE decryption is not configured`,{cause:e})}if(s!==3)throw P(`Invalid JWT`,F,e);try{c=JSON.parse(Sf(Tf(a)))}catch(e){throw P(`failed to parse JWT Header body as base64url encoded JSON`,sh,e)}if(!tp(c))throw P(`JWT Header must be a top level object`,F,e);if(t(c),c.crit!==void 0)throw new Ef(`no JWT "crit" header parameter extensions are supported`,{cause:{header:c}});try{l=JSON.parse(Sf(Tf(o)))}catch(e){throw P(`failed to parse JWT Payload body as base64url encoded JSON`,sh,e)}if(!tp(l))throw P(`JWT Payload must be a top level object`,F,e);let u=vp()+n;if(l.exp!==void 0){if(typeof l.exp!=`number`)throw P(`unexpected JWT "exp" (expiration time) claim type`,F,{claims:l});if(l.exp<=u-r)throw P(`unexpected JWT "exp" (expiration time) claim value, expiration is past current timestamp`,fh,{claims:l,now:u,tolerance:r,claim:`exp`})}if(l.iat!==void 0&&typeof l.iat!=`number`)throw P(`unexpected JWT "iat" (issued at) claim type`,F,{claims:l});if(l.iss!==void 0&&typeof l.iss!=`string`)throw P(`unexpected JWT "iss" (issuer) claim type`,F,{claims:l});if(l.nbf!==void 0){if(typeof l.nbf!=`number`)throw P(`unexpected JWT "nbf" (not before) claim type`,F,{claims:l});if(l.nbf>u+r)throw P(`unexpected JWT "nbf" (not before) claim value`,fh,{claims:l,now:u,tolerance:r,claim:`nbf`})}if(l.aud!==void 0&&typeof l.aud!=`string`&&!Array.isArray(l.aud))throw P(`unexpected JWT "aud" (audience) claim type`,F,{claims:l});return{header:c,claims:l,jwt:e}}function Sh(e,t,n,r){if(e!==void 0){if(typeof e==`string`?r.alg!==e:!e.includes(r.alg))throw P(`unexpected JWT "alg" header parameter`,F,{header:r,expected:e,reason:`client configuration`})}else if(Array.isArray(t)){if(!t.includes(r.alg))throw P(`unexpected JWT "alg" header parameter`,F,{header:r,expected:t,reason:`authorization server metadata`})}else if(n!==void 0){if(typeof n==`string`?r.alg!==n:typeof n==`function`?!n(r.alg):!n.includes(r.alg))throw P(`unexpected JWT "alg" header parameter`,F,{header:r,expected:n,reason:`default value`})}else throw P(`missing client or server configuration to verify used JWT "alg" header parameter`,void 0,{client:e,issuer:t,fallback:n})}function Ch(e,t){let{0:n,length:r}=e.getAll(t);if(r>1)throw P(`"${t}" parameter must be provided only once`,F);return n}var wh=Symbol(),Th=Symbol();async function Eh(e,t=dp){let n;try{n=await e.json()}catch(n){throw t(e),P(`failed to parse "response" body as JSON`,sh,n)}if(!tp(n))throw P(`"response" body must be a top level object`,F,{body:n});return n}var eg=Symbol(),tg=Symbol(),ng=`/sign-in`,rg=2e4;async function ig(){try{return await(await fetch(`/oauth/client`)).json()}catch{throw new es(`UNAVAILABLE`)}}var ag=mp;function og(e,t){return I(e,`authorization_code`,{code:t,device:`Console on ${navigator.platform}`})}function sg(e,t,n){return I(e,`refresh_token`,{refresh_token:t,...n&&{retry_key:n}})}async function cg(e,t){await yh(e.server,e.client,xp(),t,{...fg(),[vf]:(e,t)=>fetch(e,{...t,keepalive:!0})})}async function lg(e){if(!isSecureContext)throw new es(`INSECURE`);let{client_id:t,scope:n,parameters:r}=e,i=new URL(e.issuer),a=await pg(!1,async()=>up(i,await sp(i,fg()))),[o,s]=[mp(),pp()],c=new URL(a.authorization_endpoint??``),l={...r,client_id:t,scope:n,state:o,response_type:`code`,redirect_uri:location.origin+ng,code_challenge:await hp(s),code_challenge_method:`S256`};for(let[e,t]of Object.entries(l))c.searchParams.set(e,t);return[c,{issuer:{isBaton:!1,server:a,client:{client_id:t},parameters:r},state:o,verifier:s}]}function ug({issuer:{server:e,client:t,parameters:n},state:r,verifier:i},a){if(a.get(`state`)!==r)throw new es(`WRONG_STATE`);return pg(!1,async()=>dg(await eh(e,t,await vm(e,t,xp(),function(e,t,n,r){var i;if(yp(e),bp(t),n instanceof URL&&(n=n.searchParams),!(n instanceof URLSearchParams))throw mf(`"parameters" must be an instance of URLSearchParams, or URL`,pf);if(Ch(n,`response`))throw P(`"parameters" contains a JARM response, use validateJwtAuthResponse() instead of validateAuthResponse()`,F,{parameters:n});let a=Ch(n,`iss`),o=Ch(n,`state`);if(!a&&e.authorization_response_iss_parameter_supported)throw P(`response parameter "iss" (issuer) missing`,F,{parameters:n});if(a&&a!==e.issuer)throw P(`unexpected "iss" (issuer) response parameter value`,F,{expected:e.issuer,parameters:n});switch(r){case void 0:case Th:if(o!==void 0)throw P(`unexpected "state" response parameter encountered`,F,{expected:void 0,parameters:n});break;case wh:break;default:if(lp(r,`"expectedState" argument`),o!==r)throw P(o===void 0?`response parameter "state" missing`:`unexpected "state" response parameter value`,F,{expected:r,parameters:n})}if(Ch(n,`error`))throw new em(`authorization response from the server is an error`,{cause:n});let s=Ch(n,`id_token`),c=Ch(n,`token`);if(s!==void 0||c!==void 0)throw new Ef(`implicit and hybrid flows are not supported`);return i=new URLSearchParams(n),gm.add(i),i}(e,t,a,r),location.origin+ng,i,{...fg(),additionalParameters:n}))))}function I(e,t,n){let{isBaton:r,server:i,client:a,parameters:o}=e;return pg(r,async()=>{let e={...o,...n},r=await _h(i,a,xp(),t,e,fg());return dg(await vh(i,a,r))})}function dg(e){return{access:e.access_token,renewal:e.refresh_token}}function fg(){return{[hf]:!0,signal:AbortSignal.timeout(rg)}}async function pg(e,t){try{return await t()}catch(t){if((t instanceof Ep||t instanceof em)&&![`temporarily_unavailable`,`server_error`].includes(t.error))throw new es(`SIGN_IN_REFUSED`,t.error_description??t.error);let n=t instanceof ep?t.message:``;throw new es(e?`UNAVAILABLE`:`PROVIDER_UNAVAILABLE`,n)}}var mg=`baton:token`,hg=`baton:renewal`,gg=2e3,_g=1e3,vg=`locks`in navigator,yg=new BroadcastChannel(`baton:sign-out`),bg=new al(localStorage.getItem(mg)),xg=new al(null),Sg,Cg=null;function wg(e,t){let n=a_();n?.issuer.isBaton&&o_(n),i_(e,t),xg.set(null)}async function Tg(){let e=a_();localStorage.removeItem(mg),localStorage.removeItem(hg),yg.postMessage(null),e&&o_(e),await s_(0),location.assign(`/`)}function Eg(e){return Sg??=t_(e).finally(()=>Sg=void 0)}async function e_(){return await Sg,new Promise(e=>{let t=()=>{let t=bg.get();t!==null&&(n(),e(t))},n=bg.watch(t);t()})}async function t_(e){for(;;)try{await(vg?r_(()=>n_(e)):n_(e)),bg.set(localStorage.getItem(mg));return}catch(e){xg.set(Cg=e),await s_(gg)}}async function n_(e){let t=()=>localStorage.getItem(mg)===e;if(!t())return;let n=a_();if(!n)i_(null);else try{let e=n.retryKey??(n.issuer.isBaton&&vg?ag():void 0);localStorage.setItem(hg,JSON.stringify({...n,retryKey:e}));let{access:r,renewal:i=n.token}=await sg(n.issuer,n.token,e),a={...n,token:i,retryKey:void 0};t()&&localStorage.setItem(hg,JSON.stringify(a));let{viewer:o}=await rs(r,sl,{});if(!t())return;if(xg.get()===Cg&&xg.set(null),!(!n.issuer.isBaton&&(o.revokedAt??``)>(n.revokedAt??``)))i_(r,a);else throw o_(a),new es(`SIGN_IN_REFUSED`,`the sign-in has been revoked`)}catch(e){if(!ts(e,`SIGN_IN_REFUSED`)&&!ts(e,`UNAUTHENTICATED`))throw e;if(!t())return;xg.set(e),i_(null)}}function r_(e){return new Promise((t,n)=>{navigator.locks.request(hg,async()=>{await e().then(t,n),await s_(_g)})})}function i_(e,t){t?localStorage.setItem(hg,JSON.stringify(t)):localStorage.removeItem(hg),e===null?localStorage.removeItem(mg):localStorage.setItem(mg,e),bg.set(e)}function a_(){return JSON.parse(localStorage.getItem(hg)??`null`)}function o_({issuer:e,token:t}){cg(e,t).catch(()=>void 0)}function s_(e){return new Promise(t=>setTimeout(t,e))}var c_=`baton:departure`,l_=new al(!1);async function u_(){try{location.pathname===`/sign-in`?await h_():await p_()}catch(e){xg.set(e)}}async function d_(e){let t=/#invitation=([\w-]*)/.exec(e)?.[1];if(t!==void 0)return m_(t);let n=e.trim().replace(/^bearer\s+/i,``);if(!function(e){return/^[!-~]+$/.test(e)}(n))throw new es(`UNAUTHENTICATED`);await rs(n,sl,{}),wg(n)}async function f_(e){let{client:t}=await ig();if(!t)return;let[n,r]=await lg(t);sessionStorage.setItem(c_,JSON.stringify({...r,place:e})),location.assign(n)}async function p_(){let e=new URLSearchParams(location.hash.slice(1)),[t,n]=[e.get(`invitation`),e.get(`token`)];if((t!==null||n!==null)&&(history.replaceState(history.state,``,location.pathname+location.search),t===null||a_()?.issuer.isBaton!==!0||confirm(il(`signIn.replace`)))){if(t!==null)return m_(t);await d_(n??``).catch(e=>{if(ts(e,`UNAUTHENTICATED`))throw new es(`LINK_REFUSED`);wg(n??``)})}}async function m_(e){let t={isBaton:!0,server:{issuer:location.origin,token_endpoint:`${location.origin}/oauth/token`,revocation_endpoint:`${location.origin}/oauth/revoke`},client:{client_id:`baton`},parameters:{retry_key:ag()}};await g_(t,await og(t,e).catch(()=>og(t,e))),l_.set(!0)}async function h_(){let e=new URLSearchParams(location.search),t=JSON.parse(sessionStorage.getItem(c_)??`null`);if(sessionStorage.removeItem(c_),history.replaceState(null,``,location.origin+(t?.place??`/`)),e.size===0)return f_(null);if(!t)throw new es(`WRONG_STATE`);await g_(t.issuer,await ug(t,e)),t.place===null&&window.close()}async function g_(e,{access:t,renewal:n}){let r=(e.isBaton?null:(await rs(t,sl,{})).viewer)?.revokedAt??null;wg(t,n===void 0?void 0:{issuer:e,token:n,revokedAt:r})}var __=(e,t,n,r)=>{let i=[n,{code:t,...r||{}}];if(e?.services?.logger?.forward)return e.services.logger.forward(i,`warn`,`react-i18next::`,!0);w_(i[0])&&(i[0]=`react-i18next:: ${i[0]}`),e?.services?.logger?.warn?e.services.logger.warn(...i):console?.warn&&console.warn(...i)},v_={},y_=(e,t,n,r)=>{w_(n)&&v_[n]||(w_(n)&&(v_[n]=new Date),__(e,t,n,r))},b_=(e,t)=>()=>{if(e.isInitialized)t();else{let n=()=>{setTimeout(()=>{e.off(`initialized`,n)},0),t()};e.on(`initialized`,n)}},x_=(e,t,n)=>{e.loadNamespaces(t,b_(e,n))},S_=(e,t,n,r)=>{if(w_(n)&&(n=[n]),e.options.preload&&e.options.preload.indexOf(t)>-1)return x_(e,n,r);n.forEach(t=>{e.options.ns.indexOf(t)<0&&e.options.ns.push(t)}),e.loadLanguages(t,b_(e,r))},C_=(e,t,n={})=>!t.languages||!t.languages.length?(y_(t,`NO_LANGUAGES`,`i18n.languages were undefined or empty`,{languages:t.languages}),!0):t.hasLoadedNamespace(e,{lng:n.lng,precheck:(t,r)=>{if(n.bindI18n&&n.bindI18n.indexOf(`languageChanging`)>-1&&t.services.backendConnector.backend&&t.isLanguageChangingTo&&!r(t.isLanguageChangingTo,e))return!1}}),w_=e=>typeof e==`string`,T_=/&(?:amp|#38|lt|#60|gt|#62|apos|#39|quot|#34|nbsp|#160|copy|#169|reg|#174|hellip|#8230|#x2F|#47);/g,E_={"&amp;":`&`,"&#38;":`&`,"&lt;":`<`,"&#60;":`<`,"&gt;":`>`,"&#62;":`>`,"&apos;":`'`,"&#39;":`'`,"&quot;":`"`,"&#34;":`"`,"&nbsp;":`\xA0`,"&#160;":`\xA0`,"&copy;":`©`,"&#169;":`©`,"&reg;":`®`,"&#174;":`®`,"&hellip;":`…`,"&#8230;":`…`,"&#x2F;":`/`,"&#47;":`/`},e1=e=>E_[e],t1={bindI18n:`languageChanged`,bindI18nStore:``,transEmptyNodeValue:``,transSupportBasicHtmlNodes:!0,transWrapTextNodes:``,transKeepBasicHtmlNodesFor:[`br`,`strong`,`i`,`p`],useSuspense:!0,unescape:e=>e.replace(T_,e1),transDefaultProps:void 0},n1=(e={})=>{t1={...t1,...e}},r1,i1=e=>{r1=e},a1={type:`3rdParty`,init(e){n1(e.options.react),i1(e)}},o1=p.createContext(),s1=class{constructor(){this.usedNamespaces={}}addUsedNamespaces(e){e.forEach(e=>{this.usedNamespaces[e]||(this.usedNamespaces[e]=!0)})}getUsedNamespaces(){return Object.keys(this.usedNamespaces)}},c1=e((e=>{var t=d(),n=typeof Object.is==`function`?Object.is:function(e,t){return e===t&&(e!==0||1/e==1/t)||e!==e&&t!==t},r=t.useState,i=t.useEffect,a=t.useLayoutEffect,o=t.useDebugValue;function s(e){var t=e.getSnapshot;e=e.value;try{var r=t();return!n(e,r)}catch{return!0}}var c=typeof window>`u`||window.document===void 0||window.document.createElement===void 0?function(e,t){return t()}:function(e,t){var n=t(),c=r({inst:{value:n,getSnapshot:t}}),l=c[0].inst,u=c[1];return a(function(){l.value=n,l.getSnapshot=t,s(l)&&u({inst:l})},[e,n,t]),i(function(){return s(l)&&u({inst:l}),e(function(){s(l)&&u({inst:l})})},[e]),o(n),n};e.useSyncExternalStore=t.useSyncExternalStore===void 0?c:t.useSyncExternalStore})),l1=e(((e,t)=>{t.exports=c1()}))(),u1={t:(e,t)=>{if(w_(t))return t;if((e=>typeof e==`object`&&!!e)(t)&&w_(t.defaultValue))return t.defaultValue;if(typeof e==`function`)return``;if(Array.isArray(e)){let t=e[e.length-1];return typeof t==`function`?``:t}return e},ready:!1},d1=()=>()=>{},L=(e,t={})=>{let{i18n:n}=t,{i18n:r,defaultNS:i}=p.useContext(o1)||{},a=n||r||r1;a&&!a.reportNamespaces&&(a.reportNamespaces=new s1),a||y_(a,`NO_I18NEXT_INSTANCE`,`useTranslation: You will need to pass in an i18next instance by using initReactI18next or by passing it via props or context. In monorepo setups, make sure there is only one instance of react-i18next.`);let o=p.useMemo(()=>({...t1,...a?.options?.react,...t}),[a,t]),{useSuspense:s,keyPrefix:c,bindI18n:l,bindI18nStore:u}=o,d=e||i||a?.options?.defaultNS,f=w_(d)?[d]:d||[`translation`],m=JSON.stringify(f),h=p.useMemo(()=>f,[m]);a?.reportNamespaces?.addUsedNamespaces?.(h);let g=p.useRef(0),_=p.useCallback(e=>{if(!a)return d1;let t=()=>{g.current+=1,e()};return l&&a.on(l,t),u&&a.store.on(u,t),()=>{l&&l.split(` `).forEach(e=>a.off(e,t)),u&&u.split(` `).forEach(e=>a.store.off(e,t))}},[a,l,u]),v=p.useRef(),y=p.useCallback(()=>{if(!a)return u1;let e=!!(a.isInitialized||a.initializedStoreOnce)&&h.every(e=>C_(e,a,o)),n=t.lng||a.language,r=g.current,i=typeof c==`function`?uc(c,{...a.options,ns:h}):c,s=v.current;if(s&&s.i18n===a&&s.ready===e&&s.lng===n&&s.namespaces===h&&s.keyPrefix===i&&s.revision===r)return s;let l={t:a.getFixedT(n,o.nsMode===`fallback`?h:h[0],c,{scopeNs:h}),i18n:a,ready:e,lng:n,namespaces:h,keyPrefix:i,revision:r};return v.current=l,l},[a,h,c,o,t.lng]),[b,x]=p.useState(0),{t:S,ready:C}=(0,l1.useSyncExternalStore)(_,y,y),w;a&&s&&!C&&(w=new Promise(e=>{let n=()=>e();t.lng?S_(a,t.lng,h,n):x_(a,h,n)}),{t:S,ready:C}=y()),p.useEffect(()=>{if(a&&!C&&!s){let e=()=>x(e=>e+1);t.lng?S_(a,t.lng,h,e):x_(a,h,e)}},[a,t.lng,h,C,s,b]);let T=a||{},E=p.useRef(null),D=p.useRef(),O=e=>{let t=Object.getOwnPropertyDescriptors(e);t.__original&&delete t.__original;let n=Object.create(Object.getPrototypeOf(e),t);if(!Object.prototype.hasOwnProperty.call(n,`__original`))try{Object.defineProperty(n,"__original",{value:e,writable:!1,enumerable:!1,configurable:!1})}catch{}return n},ee=p.useMemo(()=>{let e=T,t=e&&`${e.language}|${e.resolvedLanguage}|${e.languages?.join(`,`)}`,n=e;e&&(E.current&&E.current.__original===e&&D.current===t?n=E.current:(n=O(e),E.current=n,D.current=t));let r=!C&&!s?(...e)=>(y_(a,`USE_T_BEFORE_READY`,`useTranslation: t was called before ready. When using useSuspense: false, make sure to check the ready flag before using t.`),S(...e)):S,i=[r,n,C];return i.t=r,i.i18n=n,i.ready=C,i},[S,T,C,T.resolvedLanguage,T.language,T.languages]);if(a&&s&&!C){let e=!1;try{e=!1}catch{}throw e&&y_(a,`SUSPENDED_WHILE_LOADING`,`useTranslation: suspended while translations are loading (useSuspense is true by default). Add a <Suspense> boundary above this component, or set react.useSuspense: false in the i18next init options. https://react.i18next.com/latest/usetranslation-hook`),w}return ee};function f1(e,t,n){return _1(r=>rs(r,e,t,n))}async function p1(e){let t=`/uploads?${new URLSearchParams({name:e.name}).toString()}`;return(await _1(n=>is(t,{method:`PUT`,headers:{authorization:`Bearer ${n}`},body:e}))).id}var m1;function h1({subject:e,workspace:t}){m1??={subject:e,workspace:t,token:bg.get()??void 0}}async function g1(e){if(!m1||m1.token===e)return;let{viewer:t}=await rs(e,sl,{});if(t.subject!==m1.subject||t.workspace!==m1.workspace)throw location.reload(),new es(`FORBIDDEN`);m1.token=e}async function _1(e){for(;;){let t=await e_();try{return await g1(t),await e(t)}catch(e){if(!ts(e,`UNAUTHENTICATED`))throw e;await Eg(t)}}}function v1(e){return e===null?`null`:Array.isArray(e)?`array`:typeof e}function y1(e){return v1(e)===`object`}function b1(e){return Array.isArray(e)&&e.length>0&&e.every(e=>`message`in e)}function x1(e,t){return e.length<124?e:t}var S1=(e=>(e[e.InternalServerError=4500]=`InternalServerError`,e[e.InternalClientError=4005]=`InternalClientError`,e[e.BadRequest=4400]=`BadRequest`,e[e.BadResponse=4004]=`BadResponse`,e[e.Unauthorized=4401]=`Unauthorized`,e[e.Forbidden=4403]=`Forbidden`,e[e.SubprotocolNotAcceptable=4406]=`SubprotocolNotAcceptable`,e[e.ConnectionInitialisationTimeout=4408]=`ConnectionInitialisationTimeout`,e[e.ConnectionAcknowledgementTimeout=4504]=`ConnectionAcknowledgementTimeout`,e[e.SubscriberAlreadyExists=4409]=`SubscriberAlreadyExists`,e[e.TooManyInitialisationRequests=4429]=`TooManyInitialisationRequests`,e))(S1||{}),C1=(e=>(e.ConnectionInit=`connection_init`,e.ConnectionAck=`connection_ack`,e.Ping=`ping`,e.Pong=`pong`,e.Subscribe=`subscribe`,e.Next=`next`,e.Error=`error`,e.Complete=`complete`,e))(C1||{});function w1(e){if(!y1(e))throw Error(`Message is expected to be an object, but got ${v1(e)}`);if(!e.type)throw Error(`Message is missing the 'type' property`);if(typeof e.type!=`string`)throw Error(`Message is expects the 'type' property to be a string, but got ${v1(e.type)}`);switch(e.type){case`connection_init`:case`connection_ack`:case`ping`:case`pong`:if(e.payload!=null&&!y1(e.payload))throw Error(`"${e.type}" message expects the 'payload' property to be an object or nullish or missing, but got "${e.payload}"`);break;case`subscribe`:if(typeof e.id!=`string`)throw Error(`"${e.type}" message expects the 'id' property to be a string, but got ${v1(e.id)}`);if(!e.id)throw Error(`"${e.type}" message requires a non-empty 'id' property`);if(!y1(e.payload))throw Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${v1(e.payload)}`);if(typeof e.payload.query!=`string`)throw Error(`"${e.type}" message payload expects the 'query' property to be a string, but got ${v1(e.payload.query)}`);if(e.payload.variables!=null&&!y1(e.payload.variables))throw Error(`"${e.type}" message payload expects the 'variables' property to be a an object or nullish or missing, but got ${v1(e.payload.variables)}`);if(e.payload.operationName!=null&&v1(e.payload.operationName)!==`string`)throw Error(`"${e.type}" message payload expects the 'operationName' property to be a string or nullish or missing, but got ${v1(e.payload.operationName)}`);if(e.payload.extensions!=null&&!y1(e.payload.extensions))throw Error(`"${e.type}" message payload expects the 'extensions' property to be a an object or nullish or missing, but got ${v1(e.payload.extensions)}`);break;case`next`:if(typeof e.id!=`string`)throw Error(`"${e.type}" message expects the 'id' property to be a string, but got ${v1(e.id)}`);if(!e.id)throw Error(`"${e.type}" message requires a non-empty 'id' property`);if(!y1(e.payload))throw Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${v1(e.payload)}`);break;case`error`:if(typeof e.id!=`string`)throw Error(`"${e.type}" message expects the 'id' property to be a string, but got ${v1(e.id)}`);if(!e.id)throw Error(`"${e.type}" message requires a non-empty 'id' property`);if(!b1(e.payload))throw Error(`"${e.type}" message expects the 'payload' property to be an array of GraphQL errors, but got ${JSON.stringify(e.payload)}`);break;case`complete`:if(typeof e.id!=`string`)throw Error(`"${e.type}" message expects the 'id' property to be a string, but got ${v1(e.id)}`);if(!e.id)throw Error(`"${e.type}" message requires a non-empty 'id' property`);break;default:throw Error(`Invalid message 'type' property "${e.type}"`)}return e}function T1(e,t){return w1(typeof e==`string`?JSON.parse(e,t):e)}function E1(e,t){return w1(e),JSON.stringify(e,t)}var e0=class extends Error{name=`TerminatedCloseEvent`;message=`4499: Terminated`;code=4499;reason=`Terminated`;wasClean=!1};function t0(e){return y1(e)&&`code`in e&&`reason`in e}var n0=4403,r0=1e4,i0=new al(`connecting`),a0=``,o0,s0=function(e){let{url:t,connectionParams:n,lazy:r=!0,onNonLazyError:i=console.error,lazyCloseTimeout:a=0,keepAlive:o=0,disablePong:s,connectionAckWaitTimeout:c=0,retryAttempts:l=5,retryWait:u=async function(e){let t=2**e;await new Promise(e=>setTimeout(e,t*1e3+Math.floor(Math.random()*2700+300)))},shouldRetry:d=t0,on:f,webSocketImpl:p,generateID:m=function(){return`xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx`.replace(/[xy]/g,e=>{let t=Math.random()*16|0;return(e==`x`?t:t&3|8).toString(16)})},jsonMessageReplacer:h,jsonMessageReviver:g}=e,_;if(p){if(!function(e){return typeof e==`function`&&`constructor`in e&&`CLOSED`in e&&`CLOSING`in e&&`CONNECTING`in e&&`OPEN`in e}(p))throw Error(`Invalid WebSocket implementation provided`);_=p}else typeof WebSocket<`u`?_=WebSocket:typeof global<`u`?_=global.WebSocket||global.MozWebSocket:typeof window<`u`&&(_=window.WebSocket||window.MozWebSocket);if(!_)throw Error("WebSocket implementation missing; on Node you can `import WebSocket from 'ws';` and pass `webSocketImpl: WebSocket` to `createClient`");let v=_,y=(()=>{let e=(()=>{let e={};return{on(t,n){return e[t]=n,()=>{delete e[t]}},emit(t){`id`in t&&e[t.id]?.(t)}}})(),t={connecting:f?.connecting?[f.connecting]:[],opened:f?.opened?[f.opened]:[],connected:f?.connected?[f.connected]:[],ping:f?.ping?[f.ping]:[],pong:f?.pong?[f.pong]:[],message:f?.message?[e.emit,f.message]:[e.emit],closed:f?.closed?[f.closed]:[],error:f?.error?[f.error]:[]};return{onMessage:e.on,on(e,n){let r=t[e];return r.push(n),()=>{let e=r.indexOf(n);e>-1&&r.splice(e,1)}},emit(e,...n){for(let r of[...t[e]])r(...n)}}})();function b(e){let t=[y.on(`error`,n=>{t.forEach(e=>e()),e(n)}),y.on(`closed`,n=>{t.forEach(e=>e()),e(n)})];return()=>t.forEach(e=>e())}let x,S=0,C,w=!1,T=0,E=!1;async function D(){clearTimeout(C);let[e,r]=await(x??=new Promise((e,r)=>(async()=>{if(w){if(await u(T),!S)return x=void 0,r({code:1e3,reason:`All Subscriptions Gone`});T++}y.emit(`connecting`,w);let i=new v(typeof t==`function`?await t():t,`graphql-transport-ws`),a,l;function d(){isFinite(o)&&o>0&&(clearTimeout(l),l=setTimeout(()=>{i.readyState===v.OPEN&&(i.send(E1({type:C1.Ping})),y.emit(`ping`,!1,void 0))},o))}b(e=>{x=void 0,clearTimeout(a),clearTimeout(l),r(e),e instanceof e0&&(i.close(4499,`Terminated`),i.onerror=null,i.onclose=null)}),i.onerror=e=>y.emit(`error`,e),i.onclose=e=>y.emit(`closed`,e),i.onopen=async()=>{try{y.emit(`opened`,i);let e=typeof n==`function`?await n():n;if(i.readyState!==v.OPEN)return;i.send(E1(e?{type:C1.ConnectionInit,payload:e}:{type:C1.ConnectionInit},h)),isFinite(c)&&c>0&&(a=setTimeout(()=>{i.close(S1.ConnectionAcknowledgementTimeout,`Connection acknowledgement timeout`)},c)),d()}catch(e){y.emit(`error`,e),i.close(S1.InternalClientError,x1(e instanceof Error?e.message:String(e),`Internal client error`))}};let f=!1;i.onmessage=({data:t})=>{try{let n=T1(t,g);if(y.emit(`message`,n),n.type===`ping`||n.type===`pong`){y.emit(n.type,!0,n.payload),n.type===`pong`?d():s||(i.send(E1(n.payload?{type:C1.Pong,payload:n.payload}:{type:C1.Pong},h)),y.emit(`pong`,!1,n.payload));return}if(f)return;if(n.type!==C1.ConnectionAck)throw Error(`First message cannot be of type ${n.type}`);clearTimeout(a),f=!0,y.emit(`connected`,i,n.payload,w),w=!1,T=0;let r=new Promise((e,t)=>b(t));r.catch(()=>{}),e([i,r])}catch(e){i.onmessage=null,y.emit(`error`,e),i.close(S1.BadResponse,x1(e instanceof Error?e.message:String(e),`Bad response`))}}})()));e.readyState===v.CLOSING&&await r;let i=()=>{},l=new Promise(e=>i=e);return[e,i,new Promise((t,n)=>{let i=b(n);e.readyState!==v.OPEN&&r.catch(n),l.then(()=>{if(i(),!S){let t=()=>e.close(1e3,`Normal Closure`);isFinite(a)&&a>0?(clearTimeout(C),C=setTimeout(()=>{!S&&e.readyState===v.OPEN&&t()},a)):t()}t()})})]}function O(e){var t;if(t0(e)&&(t=e.code,![1e3,1001,1006,1005,1012,1013,1014].includes(t)&&t>=1e3&&t<=1999||[S1.InternalServerError,S1.InternalClientError,S1.BadRequest,S1.BadResponse,S1.Unauthorized,S1.SubprotocolNotAcceptable,S1.SubscriberAlreadyExists,S1.TooManyInitialisationRequests].includes(e.code)))throw e;if(E)return!1;if(t0(e)&&e.code===1e3)return S>0;if(!l||T>=l||!d(e))throw e;return w=!0}r||(async()=>{for(S++;;)try{let[,,e]=await D();await e}catch(e){try{if(!O(e))return}catch(e){return i?.(e)}}})();function ee(e,t){let n=m(e),r=!1,i=!1,a=()=>{S--,r=!0};return(async()=>{for(S++;;)try{let[o,s,c]=await D();if(r)return c.catch(()=>{}),s();let l=y.onMessage(n,e=>{switch(e.type){case C1.Next:t.next(e.payload);return;case C1.Error:i=!0,r=!0,t.error(e.payload),a();return;case C1.Complete:r=!0,a()}});o.send(E1({id:n,type:C1.Subscribe,payload:e},h)),a=()=>{!r&&o.readyState===v.OPEN&&o.send(E1({id:n,type:C1.Complete},h)),S--,r=!0,s()},await c.finally(l);return}catch(e){if(!O(e))return}})().then(()=>{i||t.complete()}).catch(e=>{t.error(e)}),()=>{r||a()}}return{on:y.on,subscribe:ee,iterate(e){let t=[],n={done:!1,error:null,resolve:()=>{}},r=ee(e,{next(e){t.push(e),n.resolve()},error(e){n.done=!0,n.error=e,n.resolve()},complete(){n.done=!0,n.resolve()}}),i=async function*(){for(;;){for(t.length||await new Promise(e=>n.resolve=e);t.length;)yield t.shift();if(n.error)throw n.error;if(n.done)return}}();return i.throw=async e=>(n.done||(n.done=!0,n.error=e,n.resolve()),{done:!0,value:void 0}),i.return=async()=>(r(),{done:!0,value:void 0}),i},async dispose(){if(E=!0,clearTimeout(C),x){let[e]=await x;e.close(1e3,`Normal Closure`)}},terminate(){x&&y.emit(`closed`,new e0)}}}({url:`${location.origin.replace(/^http/,`ws`)}/graphql`,connectionParams(){return a0=bg.get()??``,{authorization:`Bearer ${a0}`}},keepAlive:r0,shouldRetry:()=>!0,retryAttempts:1/0,async retryWait(){await new Promise(e=>setTimeout(e,300+Math.random()*700)),await e_()},lazy:!1,onNonLazyError:console.error,on:{connected(e,t,n){i0.set(`live`),n&&ss()},closed(e){clearTimeout(o0),e.code===n0?Eg(a0):bg.get()===a0&&i0.set(`lost`)},ping(e){e||(o0=window.setTimeout(c0,r0))},pong(e){e&&clearTimeout(o0)}}});function c0(){s0.terminate()}bg.watch(()=>{bg.get()!==a0&&c0()});function l0(e,t){let{data:n,error:r,refetch:i}=Et({queryKey:[e.toString(),t],queryFn:({signal:n})=>f1(e,t,n)});return{data:n,error:r,retry:()=>void i()}}function u0(e,t,n,{isWhole:r=!1}={}){let i=tn({queryKey:[e.toString(),t,`pages`],queryFn:async({pageParam:r,signal:i})=>n(await f1(e,{...t,after:r},i))??null,initialPageParam:null,getNextPageParam:e=>e?.pageInfo.hasNextPage?e.pageInfo.endCursor:null}),{data:a,error:o,hasNextPage:s,isFetching:c,fetchNextPage:l}=i,u=r&&s;f.useEffect(()=>{u&&!c&&!o&&l()},[u,c,o,a,l]);let d=f.useMemo(()=>a?.pages.flatMap(e=>e?.nodes??[]),[a]);return{data:u?void 0:d,error:o,retry:()=>void i.refetch({cancelRefetch:!1}),loadMore:s&&!r?()=>void l():void 0}}function d0(e,t,n,r){let[i,a]=f.useState(0),o=JSON.stringify(t),s=`${String(i)} ${o}`,[c,l]=f.useState(),u=f.useRef({fold:n,resume:r});f.useEffect(()=>{u.current={fold:n,resume:r}}),f.useEffect(()=>{let t=JSON.parse(o);if(!t)return;let n,r=function(e,t,n){let r={query:e.toString(),variables:{...t}},i=!0,a=e=>{try{i&&Object.assign(r.variables,n.next(ns(e)))}catch(e){n.failed(e)}},o=s0.subscribe(r,{next:a,error(e){Array.isArray(e)?a({errors:e}):i&&n.failed(new es(`UNAVAILABLE`))},complete:()=>void 0});return()=>{i=!1,o()}}(e,t,{next(e){return n=u.current.fold(n,e),l({generation:s,data:n}),u.current.resume?.(e)},failed(e){l({generation:s,error:e})}});return()=>{r(),l(void 0)}},[e,o,s]);let d=c?.generation===s?c:void 0;return{data:d?.data,error:d?.error??null,retry:()=>{a(i+1)}}}function f0(e,t,n){return d0(e,t===null?null:{id:t},(e,t)=>n(t))}var p0=e=>/^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(e)?e:(e.match(/\d+[xX]\d+|[A-Z]?[a-z]+|[A-Z]|\d+/g)??[]).join(`-`).toLowerCase();function m0(e,t,n=[]){if(t==null)throw Error(`[lucide]: iconNode is required when icon name is used`);return{name:p0(e),size:24,node:t,...n.length>0?{aliases:n}:{}}}var h0=e=>{let t=``,n=!1;for(let r of e)r===`-`||r===`_`||r<=` `?n=t.length>0:(t.length===0?t+=r.toLowerCase():t+=n?r.toUpperCase():r,n=!1);return t},g0=e=>{let t=h0(e);return t.charAt(0).toUpperCase()+t.slice(1)},_0=(...e)=>{let t=new Set;for(let n of e)if(typeof n==`string`)for(let e of n.split(/\s+/))e&&t.add(e);return[...t].join(` `)},v0={xmlns:`http://www.w3.org/2000/svg`,width:24,height:24,viewBox:`0 0 24 24`,fill:`none`,stroke:`currentColor`,"stroke-width":2,"stroke-linecap":`round`,"stroke-linejoin":`round`};function y0(e){return e!=null}function b0(e,t={}){let n=t.attributeNames??{},r=e=>n[e]??e,i=e.size??e.width??v0.width,a=e.size??e.height??v0.height,o=e.aliases?.filter(e=>typeof e==`string`&&e.trim()!==``).map(e=>`lucide-${e}`)??[],s=[...e.name?[`lucide-${e.name}`]:[],...o],c=t.className?.split(` `).filter(Boolean)??[],l=t.includeDefaultClasses===!1?_0(...c):_0(`lucide`,...s,...c),u=t.strokeWidth??v0[`stroke-width`];if(t.absoluteStrokeWidth){let n=Number(u)*Number(e.size??e.width??v0.width)/Number(t.size??t.width??v0.width);Number.isFinite(n)&&(u=n)}return[`svg`,{...Object.entries(v0).reduce((e,[t,n])=>(e[r(t)]=n,e),{}),...`color`in t&&t.color&&{[r(`stroke`)]:t.color},...`size`in t&&y0(t.size)&&{[r(`width`)]:t.size,[r(`height`)]:t.size},...`width`in t&&y0(t.width)&&{[r(`width`)]:t.width},...`height`in t&&y0(t.height)&&{[r(`height`)]:t.height},[r(`stroke-width`)]:u,...l&&{[r(`class`)]:l},[r(`viewBox`)]:`0 0 ${i} ${a}`,...t.hasA11yProp===!1?{[r(`aria-hidden`)]:`true`}:{},...`attributes`in t&&t.attributes},e.node.map(e=>{let[n,i,a]=e,o=t.nonScalingStroke?{[r(`vector-effect`)]:`non-scaling-stroke`,...i}:i;return a?[n,o,a]:[n,o]})]}function x0(e,t={}){return b0(e,{...t,attributeNames:{...t.attributeNames,class:`className`,"stroke-width":`strokeWidth`,"stroke-linecap":`strokeLinecap`,"stroke-linejoin":`strokeLinejoin`,"vector-effect":`vectorEffect`}})}var S0=e=>{if(typeof e!=`object`||!e)return!1;for(let t in e)if(Object.prototype.hasOwnProperty.call(e,t)&&(t.startsWith(`aria-`)||t===`role`||t===`title`)&&e[t]!=null)return!0;return!1},C0=f.createContext({}),w0=f.forwardRef(({color:e,size:t,width:n,height:r,strokeWidth:i,absoluteStrokeWidth:a,nonScalingStroke:o,className:s=``,children:c,iconNode:l=[],icon:u={node:l,aliases:[],size:24},...d},p)=>{let{size:m=24,strokeWidth:h=2,absoluteStrokeWidth:g=!1,nonScalingStroke:_=!1,color:v=`currentColor`,className:y=``}=f.useContext(C0)??{},b=S0(d),[x,S,C=[]]=x0(u,{color:e??v,width:n??t??m,height:r??t??m,strokeWidth:i??h,absoluteStrokeWidth:a??g,nonScalingStroke:o??_,className:_0(y,s),hasA11yProp:b,attributes:d});return f.createElement(x,{ref:p,...S},[...C.map(([e,t])=>f.createElement(e,t)),...Array.isArray(c)?c:[c]])});function R(e,t=[],n=[]){let r=typeof e==`string`?m0(e,t,n):e,i=f.forwardRef(({className:e,...t},n)=>f.createElement(w0,{ref:n,icon:r,className:e,...t}));return r.name&&(i.displayName=g0(r.name)),i}var T0={name:`archive`,size:24,node:[[`rect`,{width:`20`,height:`5`,x:`2`,y:`3`,rx:`1`,key:`1wp1u1`}],[`path`,{d:`M4 8v11a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2V8`,key:`1s80jp`}],[`path`,{d:`M10 12h4`,key:`a56b0p`}]]};T0.node;var E0=R(T0),ev={name:`arrow-down`,size:24,node:[[`path`,{d:`M12 5v14`,key:`s699le`}],[`path`,{d:`m19 12-7 7-7-7`,key:`1idqje`}]]};ev.node;var tv=R(ev),nv={name:`arrow-up`,size:24,node:[[`path`,{d:`m5 12 7-7 7 7`,key:`hav0vg`}],[`path`,{d:`M12 19V5`,key:`x0mq9r`}]]};nv.node;var rv=R(nv),iv={name:`bell`,size:24,node:[[`path`,{d:`M10.268 21a2 2 0 0 0 3.464 0`,key:`vwvbt9`}],[`path`,{d:`M3.262 15.326A1 1 0 0 0 4 17h16a1 1 0 0 0 .74-1.673C19.41 13.956 18 12.499 18 8A6 6 0 0 0 6 8c0 4.499-1.411 5.956-2.738 7.326`,key:`11g9vi`}]]};iv.node;var av=R(iv),ov={name:`brain`,size:24,node:[[`path`,{d:`M12 18V5`,key:`adv99a`}],[`path`,{d:`M15 13a4.17 4.17 0 0 1-3-4 4.17 4.17 0 0 1-3 4`,key:`1e3is1`}],[`path`,{d:`M17.707 6.294A3 3 0 1 0 12 5a3 3 0 1 0-5.707 1.294`,key:`8yzyd4`}],[`path`,{d:`M17.996 5.125a4 4 0 0 1 2.526 5.77`,key:`s06k2q`}],[`path`,{d:`M18 18a4 4 0 0 0 2-7.465`,key:`152b8r`}],[`path`,{d:`M19.967 17.482a4 4 0 1 1-7.967.517 4 4 0 1 1-7.967-.517`,key:`1nnhda`}],[`path`,{d:`M6 18a4 4 0 0 1-2-7.465`,key:`1rafy3`}],[`path`,{d:`M6.004 5.125a4 4 0 0 0-2.526 5.77`,key:`1ts0zl`}]]};ov.node;var sv=R(ov),cv={name:`check`,size:24,node:[[`path`,{d:`M20 6 9 17l-5-5`,key:`1gmf2c`}]]};cv.node;var lv=R(cv),uv={name:`circle-dashed`,size:24,node:[[`path`,{d:`M10.1 2.182a10 10 0 0 1 3.8 0`,key:`5ilxe3`}],[`path`,{d:`M13.9 21.818a10 10 0 0 1-3.8 0`,key:`11zvb9`}],[`path`,{d:`M17.609 3.721a10 10 0 0 1 2.69 2.7`,key:`1iw5b2`}],[`path`,{d:`M2.182 13.9a10 10 0 0 1 0-3.8`,key:`c0bmvh`}],[`path`,{d:`M20.279 17.609a10 10 0 0 1-2.7 2.69`,key:`1ruxm7`}],[`path`,{d:`M21.818 10.1a10 10 0 0 1 0 3.8`,key:`qkgqxc`}],[`path`,{d:`M3.721 6.391a10 10 0 0 1 2.7-2.69`,key:`1mcia2`}],[`path`,{d:`M6.391 20.279a10 10 0 0 1-2.69-2.7`,key:`1fvljs`}]]};uv.node;var dv=R(uv),fv={name:`circle-dot`,size:24,node:[[`circle`,{cx:`12`,cy:`12`,r:`1`,key:`41hilf`}],[`circle`,{cx:`12`,cy:`12`,r:`10`,key:`1mglay`}]]};fv.node;var pv=R(fv),mv={name:`code`,size:24,node:[[`path`,{d:`m16 18 6-6-6-6`,key:`eg8j8`}],[`path`,{d:`m8 6-6 6 6 6`,key:`ppft3o`}]]};mv.node;var hv=R(mv),gv={name:`download`,size:24,node:[[`path`,{d:`M12 15V3`,key:`m9g1x1`}],[`path`,{d:`M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4`,key:`ih7n3h`}],[`path`,{d:`m7 10 5 5 5-5`,key:`brsn70`}]]};gv.node;var _v=R(gv),vv={name:`file-text`,size:24,node:[[`path`,{d:`M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z`,key:`1oefj6`}],[`path`,{d:`M14 2v5a1 1 0 0 0 1 1h5`,key:`wfsgrz`}],[`path`,{d:`M10 9H8`,key:`b1mrlr`}],[`path`,{d:`M16 13H8`,key:`t4e002`}],[`path`,{d:`M16 17H8`,key:`z1uh3a`}]]};vv.node;var yv=R(vv),bv={name:`flag`,size:24,node:[[`path`,{d:`M4 22V4a1 1 0 0 1 .4-.8A6 6 0 0 1 8 2c3 0 5 2 7.333 2q2 0 3.067-.8A1 1 0 0 1 20 4v10a1 1 0 0 1-.4.8A6 6 0 0 1 16 16c-3 0-5-2-8-2a6 6 0 0 0-4 1.528`,key:`1jaruq`}]]};bv.node;var xv=R(bv),Sv={name:`layers`,size:24,node:[[`path`,{d:`M12.83 2.18a2 2 0 0 0-1.66 0L2.6 6.08a1 1 0 0 0 0 1.83l8.58 3.91a2 2 0 0 0 1.66 0l8.58-3.9a1 1 0 0 0 0-1.83z`,key:`zw3jo`}],[`path`,{d:`M2 12a1 1 0 0 0 .58.91l8.6 3.91a2 2 0 0 0 1.65 0l8.58-3.9A1 1 0 0 0 22 12`,key:`1wduqc`}],[`path`,{d:`M2 17a1 1 0 0 0 .58.91l8.6 3.91a2 2 0 0 0 1.65 0l8.58-3.9A1 1 0 0 0 22 17`,key:`kqbvx6`}]],aliases:[`layers-3`]};Sv.node;var Cv=R(Sv),wv={name:`list-checks`,size:24,node:[[`path`,{d:`M13 5h8`,key:`a7qcls`}],[`path`,{d:`M13 12h8`,key:`h98zly`}],[`path`,{d:`M13 19h8`,key:`c3s6r1`}],[`path`,{d:`m3 17 2 2 4-4`,key:`1jhpwq`}],[`path`,{d:`m3 7 2 2 4-4`,key:`1obspn`}]]};wv.node;var Tv=R(wv),Ev={name:`lock`,size:24,node:[[`rect`,{width:`18`,height:`11`,x:`3`,y:`11`,rx:`2`,ry:`2`,key:`1w4ew1`}],[`path`,{d:`M7 11V7a5 5 0 0 1 10 0v4`,key:`fwvmzm`}]]};Ev.node;var ey=R(Ev),ty={name:`log-out`,size:24,node:[[`path`,{d:`m16 17 5-5-5-5`,key:`1bji2h`}],[`path`,{d:`M21 12H9`,key:`dn1m92`}],[`path`,{d:`M9 21H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2h4`,key:`1uf3rs`}]]};ty.node;var ny=R(ty),ry={name:`message-circle-question-mark`,size:24,node:[[`path`,{d:`M2.992 16.342a2 2 0 0 1 .094 1.167l-1.065 3.29a1 1 0 0 0 1.236 1.168l3.413-.998a2 2 0 0 1 1.099.092 10 10 0 1 0-4.777-4.719`,key:`1sd12s`}],[`path`,{d:`M9 9.5a3 2.5 0 0 1 6 0c0 2-2 2-3 3.5`,key:`1k8m61`}],[`path`,{d:`M12 17h.01`,key:`p32p05`}]],aliases:[`message-circle-question`]};ry.node;var iy=R(ry),ay={name:`moon`,size:24,node:[[`path`,{d:`M20.985 12.486a9 9 0 1 1-9.473-9.472c.405-.022.617.46.402.803a6 6 0 0 0 8.268 8.268c.344-.215.825-.004.803.401`,key:`kfwtm`}]]};ay.node;var oy=R(ay),sy={name:`package`,size:24,node:[[`path`,{d:`M11 21.73a2 2 0 0 0 2 0l7-4A2 2 0 0 0 21 16V8a2 2 0 0 0-1-1.73l-7-4a2 2 0 0 0-2 0l-7 4A2 2 0 0 0 3 8v8a2 2 0 0 0 1 1.73z`,key:`1a0edw`}],[`path`,{d:`M12 22V12`,key:`d0xqtd`}],[`polyline`,{points:`3.29 7 12 12 20.71 7`,key:`ousv84`}],[`path`,{d:`m7.5 4.27 9 5.15`,key:`1c824w`}]]};sy.node;var cy=R(sy),ly={name:`paperclip`,size:24,node:[[`path`,{d:`m16 6-8.414 8.586a2 2 0 0 0 2.829 2.829l8.414-8.586a4 4 0 1 0-5.657-5.657l-8.379 8.551a6 6 0 1 0 8.485 8.485l8.379-8.551`,key:`1miecu`}]]};ly.node;var uy=R(ly),dy={name:`pause`,size:24,node:[[`rect`,{x:`14`,y:`3`,width:`5`,height:`18`,rx:`1`,key:`kaeet6`}],[`rect`,{x:`5`,y:`3`,width:`5`,height:`18`,rx:`1`,key:`1wsw3u`}]]};dy.node;var fy=R(dy),py={name:`play`,size:24,node:[[`path`,{d:`M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z`,key:`10ikf1`}]]};py.node;var my=R(py),hy={name:`plus`,size:24,node:[[`path`,{d:`M5 12h14`,key:`1ays0h`}],[`path`,{d:`M12 5v14`,key:`s699le`}]]};hy.node;var gy=R(hy),_y={name:`search`,size:24,node:[[`path`,{d:`m21 21-4.34-4.34`,key:`14j7rj`}],[`circle`,{cx:`11`,cy:`11`,r:`8`,key:`4ej97u`}]]};_y.node;var vy=R(_y),yy={name:`shield-check`,size:24,node:[[`path`,{d:`M20 13c0 5-3.5 7.5-7.66 8.95a1 1 0 0 1-.67-.01C7.5 20.5 4 18 4 13V6a1 1 0 0 1 1-1c2 0 4.5-1.2 6.24-2.72a1.17 1.17 0 0 1 1.52 0C14.51 3.81 17 5 19 5a1 1 0 0 1 1 1z`,key:`oel41y`}],[`path`,{d:`m9 12 2 2 4-4`,key:`dzmm74`}]]};yy.node;var by=R(yy),xy={name:`step-back`,size:24,node:[[`path`,{d:`M13.971 4.285A2 2 0 0 1 17 6v12a2 2 0 0 1-3.029 1.715l-9.997-5.998a2 2 0 0 1-.003-3.432z`,key:`19qhus`}],[`path`,{d:`M21 20V4`,key:`cb8qj8`}]]};xy.node;var Sy=R(xy),Cy={name:`step-forward`,size:24,node:[[`path`,{d:`M10.029 4.285A2 2 0 0 0 7 6v12a2 2 0 0 0 3.029 1.715l9.997-5.998a2 2 0 0 0 .003-3.432z`,key:`1ystz2`}],[`path`,{d:`M3 4v16`,key:`1ph11n`}]]};Cy.node;var wy=R(Cy),Ty={name:`sun`,size:24,node:[[`circle`,{cx:`12`,cy:`12`,r:`4`,key:`4exip2`}],[`path`,{d:`M12 2v2`,key:`tus03m`}],[`path`,{d:`M12 20v2`,key:`1lh1kg`}],[`path`,{d:`m4.93 4.93 1.41 1.41`,key:`149t6j`}],[`path`,{d:`m17.66 17.66 1.41 1.41`,key:`ptbguv`}],[`path`,{d:`M2 12h2`,key:`1t8f8n`}],[`path`,{d:`M20 12h2`,key:`1q8mjw`}],[`path`,{d:`m6.34 17.66-1.41 1.41`,key:`1m8zz5`}],[`path`,{d:`m19.07 4.93-1.41 1.41`,key:`1shlcs`}]]};Ty.node;var Ey=R(Ty),e2={name:`triangle-exclamation-point`,size:24,node:[[`path`,{d:`m21.73 18-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3`,key:`wmoenq`}],[`path`,{d:`M12 9v4`,key:`juzpu7`}],[`path`,{d:`M12 17h.01`,key:`p32p05`}]],aliases:[`alert-triangle`,`triangle-alert`]};e2.node;var t2=R(e2),n2={name:`undo-2`,size:24,node:[[`path`,{d:`M9 14 4 9l5-5`,key:`102s5s`}],[`path`,{d:`M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5 5.5 5.5 0 0 1-5.5 5.5H11`,key:`1hiwst`}]]};n2.node;var r2=R(n2),i2={name:`user-round`,size:24,node:[[`circle`,{cx:`12`,cy:`8`,r:`5`,key:`1hypcn`}],[`path`,{d:`M20 21a8 8 0 0 0-16 0`,key:`rfgkzh`}]],aliases:[`user-2`]};i2.node;var a2=R(i2),o2={name:`users`,size:24,node:[[`path`,{d:`M16 21v-2a4 4 0 0 0-4-4H6a4 4 0 0 0-4 4v2`,key:`1yyitq`}],[`path`,{d:`M16 3.128a4 4 0 0 1 0 7.744`,key:`16gr8j`}],[`path`,{d:`M22 21v-2a4 4 0 0 0-3-3.87`,key:`kshegd`}],[`circle`,{cx:`9`,cy:`7`,r:`4`,key:`nufk8`}]]};o2.node;var s2=R(o2),c2={name:`wallet`,size:24,node:[[`path`,{d:`M19 7V4a1 1 0 0 0-1-1H5a2 2 0 0 0 0 4h15a1 1 0 0 1 1 1v4h-3a2 2 0 0 0 0 4h3a1 1 0 0 0 1-1v-2a1 1 0 0 0-1-1`,key:`18etb6`}],[`path`,{d:`M3 5v14a2 2 0 0 0 2 2h15a1 1 0 0 0 1-1v-4`,key:`xoc0q4`}]]};c2.node;var l2=R(c2),u2={name:`wrench`,size:24,node:[[`path`,{d:`M14.7 6.3a1 1 0 0 0 0 1.4l1.6 1.6a1 1 0 0 0 1.4 0l3.106-3.105c.32-.322.863-.22.983.218a6 6 0 0 1-8.259 7.057l-7.91 7.91a1 1 0 0 1-2.999-3l7.91-7.91a6 6 0 0 1 7.057-8.259c.438.12.54.662.219.984z`,key:`1ngwbx`}]]};u2.node;var d2=R(u2),f2={name:`x`,size:24,node:[[`path`,{d:`M18 6 6 18`,key:`1bl5f8`}],[`path`,{d:`m6 6 12 12`,key:`d8bk6v`}]]};f2.node;var p2=R(f2),m2={ACCEPTED:`neutral`,PENDING:`neutral`,RUNNING:`busy`,WAITING:`asking`,RECOVERING:`asking`,COMPLETED:`good`,FAILED:`bad`,ABORTED:`neutral`,STOPPED:`neutral`,LOST:`bad`,IDLE:`neutral`,SENT:`neutral`,WORKING:`busy`,DONE:`asking`,REVIEWING:`busy`,APPROVED:`good`,CHANGES_REQUESTED:`asking`};function h2({tone:e,children:t}){return _.jsx(`span`,{className:`mark ${e}`,children:t})}function g2({of:e,reason:t}){let{t:n}=L();return _.jsxs(`span`,{className:`status`,children:[_.jsx(h2,{tone:m2[e],children:n(`status.${e}`)}),t&&_.jsx(`small`,{children:n(`reason.${t}`)})]})}function _2(e,t){let n=e<.1?4:2;return e.toLocaleString(t,{style:`currency`,currency:`USD`,maximumFractionDigits:n})}function v2({of:e}){return _2(e,L().i18n.language)}function y2(){let{t:e}=L();return _.jsxs(`span`,{className:`private`,children:[_.jsx(ey,{}),e(`state.private`)]})}function b2({visibility:e}){return e&&e!==`WORKSPACE`&&_.jsx(y2,{})}function x2({access:e,children:t}){return t??(e===`CONTENT`?`–`:_.jsx(y2,{}))}function S2(e){return e.slice(-6)}var C2={today:{timeStyle:`medium`},earlier:{dateStyle:`medium`,timeStyle:`short`},exact:{dateStyle:`medium`,timeStyle:`medium`}};function w2({at:e,isExact:t}){let{language:n}=L().i18n,r=new Date(e),i=r.toDateString()===new Date().toDateString()?`today`:`earlier`;return _.jsx(`time`,{dateTime:e,title:e,children:r.toLocaleString(n,C2[t?`exact`:i])})}function T2({outcome:e}){let{t}=L();return _.jsx(h2,{tone:e===`ACCEPTED`?`good`:`bad`,children:t(`gate.${e}`)})}function E2(){let{t:e}=L();return({lifecycle:t,gateOutcome:n,artifactCompleteness:r,evidenceCompleteness:i,archival:a})=>{let o=(t,n)=>_.jsxs(`span`,{className:`status`,children:[_.jsx(h2,{tone:t?`good`:`asking`,children:e(t?`facts.complete`:`facts.incomplete`)}),!t&&_.jsx(`small`,{children:n.join(`, `)})]});return[[e(`facts.lifecycle`),_.jsx(g2,{of:t})],[e(`facts.artifacts`),o(r.complete,r.missing.map(t=>e(`role.${t}`)))],[e(`facts.gate`),n===`NONE`?null:_.jsx(T2,{outcome:n})],[e(`facts.evidence`),o(i.complete,i.gaps.map(t=>e(`gap.${t}`)))],[e(`facts.archival`),_.jsx(h2,{tone:a.archived?`good`:`neutral`,children:e(`archival.${a.reason??`ARCHIVED`}`)})]]}}function e4({run:e}){return _.jsx(`dl`,{className:`facts`,children:E2()(e).filter(([,e])=>e).map(([e,t])=>_.jsxs(`div`,{children:[_.jsx(`dt`,{children:e}),_.jsx(`dd`,{children:t})]},e))})}function t4({gate:{accepted:e,score:t,checks:n}}){let{t:r}=L();return _.jsxs(`div`,{className:`gate`,children:[_.jsxs(`span`,{className:`row`,children:[r(`facts.gate`),_.jsx(T2,{outcome:e?`ACCEPTED`:`REJECTED`}),t!==null&&_.jsx(`small`,{children:r(`gate.score`,{score:t})})]}),n.map(({name:e,passed:t,score:n,detail:i},a)=>_.jsxs(`span`,{className:`row`,children:[t?_.jsx(lv,{className:`passed`,role:`img`,"aria-label":r(`gate.passed`)}):_.jsx(p2,{className:`failed`,role:`img`,"aria-label":r(`gate.failed`)}),e,_.jsx(`small`,{children:[n,i].filter(e=>e!==null).join(` · `)})]},a))]})}function n4(){let{t:e,i18n:t}=L();return n=>{if(!n)return null;let{inputTokens:r,outputTokens:i,cacheReadTokens:a}=n,o=n.totalTokens??0;return[o>(r??0)+(i??0)&&e(`run.tokens`,{count:o}),r!==null&&e(`run.tokensIn`,{count:r}),a&&e(`run.tokensCached`,{count:a}),i!==null&&e(`run.tokensOut`,{count:i}),n.costUsd!==null&&_2(n.costUsd,t.language)].filter(Boolean).join(` · `)}}function r4(){let{t:e}=L(),t=n4();return n=>[[e(`term.agent`),n.delegation.agent],[e(`run.model`),n.metadata?.model],[e(`term.worker`),n.worker],[e(`run.duration`),n.endedAt&&e(`run.seconds`,{count:(Date.parse(n.endedAt)-Date.parse(n.createdAt))/1e3})],[e(`run.usage`),t(n.usage)],[e(`run.epochs`),n.epochs.length||null],[e(`run.toolCalls`),n.counts.toolCalls],[e(`run.errors`),n.counts.errors]]}var i4={shell:{skip:`Skip to the content`,sections:`Sections`,work:`Work`,collaborations:`Collaborations`,archive:`Archive`,batches:`Batches`,budgets:`Budgets`,usage:`Usage`,team:`Team`,language:`Language`,light:`Use the light theme`,dark:`Use the dark theme`,signOut:`Sign out`,lost:`The connection is lost. Reconnecting; what you see will catch up by itself.`},signIn:{welcome:`Sign in to follow and direct your agents' work.`,token:`Link or token`,hint:`Ask an admin for an invitation. On the server's machine, this signs you in:`,providerHint:`An access token from your identity provider, or a link from the server's machine.`,withProvider:`Sign in with {{provider}}`,otherwise:`Use a link or a token`,action:`Sign in`,replace:`This browser is signed in already. Use the link up, and replace that sign-in?`,ended:`Your sign-in has ended`,again:`Sign in again to carry on where you were. What you have typed is kept.`},account:{title:`Your account`,workspace:`Workspace`,devices:`Your devices`,device:`Device`,thisDevice:`This device`,addDevice:`Add a device`,addDeviceHint:`The link signs another browser or a command line in as you. Give it to nobody else.`,shared:`You are signed in as {{subject}}, and so are other devices. They read your private work.`},team:{tab:{people:`People`,invitations:`Invitations`,keys:`Keys`,workers:`Workers`,audit:`Audit`},role:{VIEWER:`Viewer`,MEMBER:`Member`,ADMIN:`Admin`,AGENT:`Agent`,CHANNEL:`Channel`},name:`Name`,roles:`Role`,lastSeen:`Last seen`,lastUsed:`Last used`,revoked:`Last revoked`,invitedBy:`Invited by`,expires:`Valid until`,time:`Time`,what:`Action`,actor:`By`,target:`Concerning`,invite:`Invite`,nameHint:`A name that is in use can be invited only on the server's machine.`,makeLink:`Make a link`,link:`Link`,linkHint:`It works once, until {{time}}, and is not shown again. Open it in a browser, or pass it to: baton login`,revoke:`Revoke`,revokeTitle:`Revoke {{name}}?`,revokeEffect:`All their sign-ins, keys and tokens end at once. Work that they delegated goes on. If they come through an identity provider, disable them there first, or they can sign in again.`,nobody:`Nobody has used this workspace yet.`,noRecords:`Nothing has been recorded yet.`,none:{INVITATION:`No invitation is open.`,SIGN_IN:`No device has signed in by a link.`,KEY:`There are no keys. Make one on the server's machine with: baton key create`,CHAT_LINK:`No chat user is linked to you. Write to Baton's app in Slack to get a link.`},end:{INVITATION:`Withdraw`,SIGN_IN:`Revoke the device`,KEY:`Revoke the key`,CHAT_LINK:`Remove the link`},effect:{INVITATION:`The link for {{name}} will no longer work.`,SIGN_IN:`{{name}} will need a new link to sign in again. The webhooks that it added are disabled until you enable them.`,KEY:`Whatever uses this key of {{name}} is cut off at once, and its runs go to another worker.`,CHAT_LINK:`{{name}} will no longer act as you, or get your replies.`},action:{STOP:`Stopped`,ERASURE:`Erased`,EXPIRY:`Expired`,REVOCATION:`Revoked`,INVITATION:`Made a link`,INVITATION_WITHDRAWAL:`Withdrew a link`,SIGN_IN:`Signed in`,SIGN_OUT:`Signed out`,TOKEN_REUSE:`Ended a sign-in whose token was used twice`,KEY_CREATION:`Made a key`,KEY_REVOCATION:`Revoked a key`,WEBHOOK_CREATION:`Added a webhook`,WEBHOOK_DELETION:`Deleted a webhook`,CHAT_LINK:`Linked a chat user`,CHAT_UNLINK:`Removed a chat user's link`,BUDGET_CHANGE:`Changed a budget`}},terms:{title:`Order and limits`,priority:`Priority`,priorityHint:`From -100 to 100. Higher goes first.`,prioritize:`Set priority`,save:`Save`,notBefore:`Not before`,dependsOn:`Depends on`,dependsOnHint:`The ids of work that must complete first, with spaces between them.`,maxCost:`Limit in dollars`,maxTokens:`Limit in tokens`,maxSeconds:`Limit in seconds`,model:`Model`,labels:`Labels`,labelsHint:`One key=value on each line.`,label:`Label`,anyLabel:`Label: key=value`,waitsFor:`Waits for`,wait:{DEPENDENCY:`Its dependencies`,EARLIER_WORK:`Earlier work in its session`,NOT_BEFORE:`Its time`,BUDGET:`A new month or a higher budget`,AUDIENCE_PROOF:`Proof of its audience`,WORKER:`A free worker`,ANSWER:`An answer`}},budget:{about:`What may be spent in a month, private work included. Once a budget is spent, new work waits and running work finishes.`,none:`No budget is set.`,set:`Set a budget`,change:`Change`,removeHint:`Empty both fields to remove the budget.`,holder:`Budget of`,holders:{workspace:`The workspace`,agent:`An agent`,person:`A person`},subject:`Subject`,ofAgent:`The agent {{agent}}`,dollars:`Dollars`,tokens:`Tokens`,spent:`Spent`,resets:`Resets`,uncounted:`Without {{agents}}, whose cost is not reported`,low:`{{percent}}% of this month's budget is spent.`,allSpent:`This month's budget is spent, so new work waits.`},attention:{waiting:`Waiting for you: {{shown}}`,title:`Notifications`,notify:`Notify me in this browser when my work asks or ends`,hint:`It works while a tab of the console is open. A notification holds no title or other text of the work.`,blocked:`The browser blocks notifications for this site. Allow them in its settings, and try again.`,needsTls:`This browser offers no notifications here. They need an https address.`,asks:`An agent waits for your answer`,work:`Work {{id}}`,batchEnded:`A batch has ended`},chatLink:{title:`Linked chat users`,user:`Chat user`,question:`Is this you?`,warning:`This user will delegate and answer as you, and get replies from your private work. Confirm only if you have just asked the app for this link yourself.`,confirm:`Yes, link this user`,done:`You are linked. Go back to the chat, and send your message again.`},webhook:{title:`Webhooks`,one:`Webhook`,none:`You have no webhooks. One tells another program when work ends or waits.`,add:`Add a webhook`,url:`Address`,urlHint:`A public https address, or one that the server's operator has allowed.`,events:`Events`,event:{STATUS:`Change of status`,QUESTION:`Question`,TIMELINE_ENTRY:`Timeline entry`,BATCH_ENDED:`End of a batch`,BUDGET:`A budget runs low`,ARCHIVE:`New version`},statuses:`Only changes to these statuses (all, if none is chosen)`,onlyOwn:`Only my own work`,body:`Body`,factsOnly:`Ids, statuses and a link`,withContent:`With titles, results and prompts, also of my private work`,secret:`Secret`,secretHint:`The receiver verifies deliveries with it. It is not shown again.`,on:`Active`,off:`Disabled`,disabled:{GONE:`the receiver answered that it is gone`,BACKLOG:`too many deliveries waited`,OWNER_ABSENT:`you were away for 30 days, or had no role`,SIGN_IN_REVOKED:`the sign-in that added it was revoked or copied`},enable:`Enable`,rotate:`Make a new secret`,rotateEffect:`The old secret signs deliveries too for 24 hours.`,delete:`Delete the webhook`,deleteEffect:`Deliveries that still wait are not sent.`,deliveries:`Deliveries`,noDeliveries:`Nothing has been sent yet.`,state:{PENDING:`Pending`,DELIVERED:`Delivered`,FAILED:`Failed`},attempts:`Attempts`,next:`Next attempt`,error:`Last error`,refresh:`Refresh`,again:`Send again`,failedAgain:`Send all failed ones again`},action:{close:`Close`,retry:`Try again`,more:`Show more`,showAll:`Show all`,stop:`Stop`,dismiss:`Dismiss`,raw:`Show as written`},form:{optional:`Optional.`,private:`Private: others, admins too, see only its status`,draftKept:`Escape keeps what you have entered. Choose Close to discard it.`},state:{loading:`Loading…`,private:`private`,noPage:`There is no such page`,toWork:`Go to the list of work`},problem:{NOT_FOUND:`This does not exist, or is private. Check the link, or ask its owner.`,FORBIDDEN:`Your token does not allow this. Sign in with one that does.`,UNAUTHENTICATED:`That token was not accepted. Check it, or get a new one.`,UNAVAILABLE:`Baton cannot be reached. Try again in a moment; nothing will be done twice.`,LINK_REFUSED:`The link's token has expired or is not valid, so it was not used. Ask for a new link.`,SIGN_IN_REFUSED:`That sign-in was refused.`,PROVIDER_UNAVAILABLE:`Your identity provider cannot be reached. Try again in a moment.`,WRONG_STATE:`That answer belongs to a sign-in that this tab did not begin, so it was not used.`,INSECURE:`Signing in through a provider needs the console to be served over HTTPS.`,RATE_LIMITED:`You have asked for too much at once. Try again in a moment.`,INVALID_INPUT:`Something that you entered is not valid. Correct it and try again.`,LIMIT_EXCEEDED:`This is over a limit. Make it smaller, or wait for other work to end.`,INVALID_TRANSITION:`That cannot be done as the work now stands. Look at its status first.`,ALREADY_ANSWERED:`Someone else answered first.`,ALREADY_FINISHED:`The work has already ended.`,STALE_ROUND:`A newer round has begun. Review that one instead.`,AUDIENCE_UNVERIFIED:`There is no proof that this conversation is yours alone. Try again once its channel has confirmed that.`,INTERNAL:`Something went wrong. Try again, and tell your operator if it goes on.`},term:{agent:`Agent`,requester:`Requester`,owner:`Owner`,status:`Status`,created:`Created`,brief:`Brief`,title:`Title`,case:`Case`,batch:`Batch`,collaboration:`Collaboration`,error:`Error`,worker:`Worker`,id:`ID`},status:{ACCEPTED:`Accepted`,PENDING:`Pending`,RUNNING:`Running`,WAITING:`Waiting`,RECOVERING:`Recovering`,COMPLETED:`Completed`,FAILED:`Failed`,ABORTED:`Aborted`,STOPPED:`Stopped`,LOST:`Lost`,IDLE:`Idle`,SENT:`Sent`,WORKING:`Working`,DONE:`Done`,REVIEWING:`Reviewing`,APPROVED:`Approved`,CHANGES_REQUESTED:`Changes requested`},reason:{LEASE_LAPSED:`its worker was lost`,HANDED_BACK:`its worker handed it back`,LEASE_REVOKED:`its worker was revoked`,USAGE_LIMIT:`its agent reached a usage limit`,MODEL_UNAVAILABLE:`its model was unavailable`,SIGNED_OUT:`its agent was not signed in`,DEPENDENCY:`waits for other work`,DEPENDENCY_FAILED:`work that it needs did not complete`,NOT_BEFORE:`waits for its time`,BUDGET_SPENT:`a budget is spent`,COST_LIMIT:`it reached a limit in dollars`,TOKEN_LIMIT:`it reached a limit in tokens`,TIME_LIMIT:`it reached its time limit`,ATTEMPTS_EXHAUSTED:`no attempts are left`,STOP_REQUESTED:`being stopped`,WITHDRAWAL_REQUESTED:`being withdrawn`,STOPPED:`stopped on request`,CANCELLED:`cancelled before it began`,AUDIENCE_UNVERIFIED:`its audience is not proved`},agents:{title:`Agents`,none:`No agent has a worker. Start one with: baton worker --preset claude`,idle:`ready`,unserved:`no worker`,unwell:`worker unwell`,unconfined:`not confined`,paused:`paused`,pause:`The worker {{worker}} of {{agent}} takes no work until {{time}}, because {{fault}}`,fault:`The worker {{worker}} of {{agent}} takes no work, because {{fault}}`,running:`{{count}} running`,waiting:`{{count}} waiting`,queued:`{{count}} queued`,hint:`The name that its worker runs under.`,unservedHint:`No worker serves this name now, so its work would wait.`,nobody:`Nobody is serving the agent {{agent}}. Its work waits until you start a worker for it.`},work:{delegate:`Delegate`,delegateTitle:`Delegate work`,caseHint:`Optional. Its runs are archived as versions.`,view:`Whose work`,views:{all:`All`,mine:`Mine`,waiting:`Waiting for me`},filters:`Filters`,anyStatus:`Any status`,unfinished:`Unfinished`,anyAgent:`Any agent`,none:`Nothing has been delegated yet. Choose Delegate to hand work to an agent.`,noMatch:`No work matches these filters.`,noneWaiting:`No agent is waiting for your answer.`,clearFilters:`Show all work`,withheld:`Private work {{id}}`,privateWorker:`Private worker {{id}}`,erased:`Erased work {{id}}`,withheldNote:`This work is private. You see its status and times; for anything more, ask whoever delegated it.`,erasedNote:`Its content has been erased. Only its status and times remain.`,details:`Details`,admittedIn:`Admitted in turn`,filesOn:`Files on`,retryAt:`Next try`,onWorker:`on {{worker}}`,tookOver:`on {{worker}}, without the files on {{from}}`,ranIn:`Executing turn`,parent:`Parent`,origin:`Wakes session`,supersedes:`Corrects`,supersededBy:`Corrected by`,attempts:`Attempts`,children:`Children`,history:`History`,correct:`Correct`,correctTitle:`Correct the work`,correctEffect:`This stops the work, and starts its replacement.`,otherAgentHint:`Another agent gets a new session.`,resume:`Resume`,resumeTitle:`Resume the work`,resumeHint:`Leave it empty to send the same brief again.`},stop:{title:`Stop this work?`,effect:`What it has delegated stops too. Its output is kept, and you can resume it later.`,turn:`Stop the live turn`,turnTitle:`Stop the live turn?`,turnEffect:`All the work in this turn stops, whoever asked for it. Queued messages go on.`,notOwned:`It goes on, because its turn also executes other work. Stop the work that started the turn, or the whole turn.`},worker:{note:`This is a private worker. It shows you only its steps and its report.`,steps:`Steps`,noSteps:`It has reported no step.`,report:`Report`,reportToCome:`The report appears here when the work ends.`,noReport:`It ended with no report.`,truncated:`This is the start of a longer result.`,start:`Start a private worker`,all:`Private workers`,startEffect:`You and this conversation get its steps and its report. Nobody reads the rest, not even you.`},session:{with:`Session with {{agent}}`,queue:`Queue`,withdraw:`Withdraw`,message:`Message`,sendPrompt:`Send a follow-up (Ctrl+Enter)`,steerPrompt:`Steer the agent while it works (Ctrl+Enter)`,send:`Send`,steer:`Steer`,followUp:`Queue`},question:{title:`The agent asks`,yourAnswer:`Your answer`,answer:`Answer`,permission:`The agent asks for permission`,chooseOne:`Choose one`,chooseSeveral:`Choose any`,ownWords:`In your own words`,reason:`Reason, if you deny it`,allow:`Allow`,allowAlike:`Allow for this conversation`,deny:`Deny`,allowances:`Allowed for this conversation`,notYours:`This question is not yours to answer.`},message:{QUEUED:`follow-up`,STEERING:`steering`,OFFERED:`offered to the agent`,WITHDRAWING:`being withdrawn`,OWNED:`taken`,WITHDRAWN:`withdrawn`,notTaken:`not taken yet`,APP:`an app`,RUN:`through an agent`,NOTICE:`notice`,admittedIn:`Admitted in turn {{id}}`,ranIn:`ran in turn {{id}}`},log:{title:`Log`,empty:`There is no output here.`,toEnd:`Go to the end`,earlier:`Show earlier`,thinking:`Thinking`,plan:`Plan`,step:{PENDING:`To do`,IN_PROGRESS:`In progress`,DONE:`Done`},grounding:`Based on`,epochEnded:`Epoch {{number}} ended`,turn:`Turn {{id}}`,MessageTaken:`Took the message from {{sender}}:`,MessageWithdrawn:`The message from {{sender}} was withdrawn:`,asked:`The agent asked`,answered:`{{sender}} answered`,allowed:`Already allowed for this conversation by {{sender}}`,abandoned:`Text that the agent abandoned`,questionWithdrawn:`The agent withdrew its question.`,allowanceWithdrawn:`No longer allowed:`,delegated:`Delegated work {{id}}`,toolResult:`A tool's result`,returned:`Returned`,noResult:`No result`,input:`Input`,output:`Output`,audience:{DIRECT:`The chat is now direct.`,SHARED:`The chat is now shared.`,EXTERNAL:`The chat now has outside members.`,PENDING:`The chat's audience is not known.`},toStart:`Go to the start`},run:{title:`Run`,attempt:`Attempt {{number}}`,views:`Views of the run`,tabs:{log:`Log`,epochs:`Epochs`,files:`Files`,replay:`Replay`,result:`Result`},epoch:`Epoch {{number}}`,epochCounts:`Events: {{events}} · Tool calls: {{toolCalls}}`,noResult:`It has no result.`,summary:`Summary`,model:`Model`,duration:`Duration`,seconds:`{{count, number(maximumFractionDigits: 1)}} s`,usage:`Usage`,tokensIn:`{{count, number}} tokens in`,tokens:`{{count, number}} tokens`,tokensCached:`{{count, number}} cached`,tokensOut:`{{count, number}} out`,epochs:`Epochs`,toolCalls:`Tool calls`,errors:`Errors`},facts:{lifecycle:`Run`,artifacts:`Artifacts`,gate:`Gate`,evidence:`Evidence`,archival:`Archive`,complete:`Complete`,incomplete:`Incomplete`},gate:{ACCEPTED:`Accepted`,REJECTED:`Rejected`,score:`score {{score}}`,passed:`Passed`,failed:`Failed`},gap:{NO_METADATA:`no metadata`,NO_GROUNDING:`no grounding`,NO_SUMMARY:`no summary`,UNPAIRED_EPOCH:`an unfinished epoch`,UNPAIRED_TOOL_CALL:`an unanswered call`,COUNT_MISMATCH:`counts differ`},archival:{ARCHIVED:`Archived`,NO_CASE:`Not a case`,STILL_RUNNING:`Not yet`,STOPPED:`No: stopped`,LOST:`No: lost`,NO_RESULT:`No: no result`,DELETED:`Deleted`},role:{TARGET:`Target`,OUTPUT:`Output`,RENDER:`Render`,FRAME:`Frame`,LOG:`Log`,OTHER:`Other`},code:{title:`Changes`,ref:`Start from`,refHint:`Optional. A branch, a tag or a commit, for a worker with a repository.`,changedFiles:`Changed files: {{files}}`,commits:`Commits: {{commits}}`,spans:`Which changes to show`,conversation:`Whole conversation`,turn:`This turn`,none:`No file differs.`,incomplete:`Incomplete`,notFinal:`These were saved before the run's end:`,moreFiles:`Only the first {{files}} files are listed. The download has them all.`,tooLarge:`The diff is too large to show this file. Fetch the branch to read it.`,binary:`This is a binary file.`,mode:`Its mode changed from {{oldMode}} to {{newMode}}.`,ADDED:`Added`,MODIFIED:`Modified`,DELETED:`Deleted`,RENAMED:`Renamed`,hint:`Click a line's number to comment on it.`,comment:`Comment`,commentOn:`Comment on line {{line}}`,commentOnRemoved:`Comment on removed line {{line}}`,discard:`Discard`,send:`Send comments ({{comments}})`,briefHeading:`Address these comments on your changes.`,removedLine:`a line that you removed`},attach:{add:`Attach files`,hint:`Attach files, or paste or drop them here.`,uploading:`Uploading…`,remove:`Remove {{name}}`},files:{title:`File`,none:`There are no files. An agent leaves them in $BATON_OUTPUT.`,download:`Download`,binary:`This file is not text. Download it to open it.`,startOnly:`Only the first 256 KiB are shown. Download the file for the rest.`},replay:{play:`Play`,pause:`Pause`,previous:`Previous frame`,next:`Next frame`,position:`Frame {{number}} of {{total}}`,quiet:`Nothing was written under this frame.`},archive:{none:`There are no cases yet. Give work a case's name when you delegate it, and each run is kept here as a version.`,version:`Version {{version}}`,versions:`Versions`,rerun:`Run again`,rerunTitle:`Run this version again?`,rerunEffect:`The same brief goes to the same agent, and makes a new version.`,delete:`Delete`,deleteTitle:`Delete this version?`,deleteEffect:`It leaves the archive for good, and its number is not used again. Its run stays until retention erases it.`},compare:{action:`Compare`,title:`{{left}} and {{right}}`,checks:`Last gate`,same:`Same`,changed:`Changed`,added:`Only on the right`,removed:`Only on the left`,unseen:`They differ only in their encoding, or beyond what is shown. Download them to compare.`,emptyFile:`This file is empty.`,lineEnds:`They differ only in their line ends.`},batch:{new:`New batch`,none:`There are no batches yet. Choose New batch to run many cases at once.`,name:`Batch {{id}}`,ended:`Ended`,terms:`{{agent}} · {{concurrency}} at a time`,items:`Items`,lead:`Lead run`,noLead:`No item is running yet. The first one's log will appear here.`,over:`The batch has ended. Open an item or its version to see what it did.`,stopTitle:`Stop this batch?`,stopEffect:`Running items are stopped, and queued ones never start. Finished ones stay as they are.`,start:`Start`,cases:`Cases`,noCases:`There are none yet. Add one below.`,addCase:`Add a case`,caseName:`Name of the case`,concurrency:`Concurrency`,concurrencyHint:`How many run at once.`,repeats:`Repeats`,repeatsHint:`How often each case runs.`,casesHint:`Each runs with its newest version's brief. A batch holds shared cases or private ones, not both.`,expected:`Expected files`,removeCase:`Remove this case`},comparison:{title:`Two batches`,choose:`Compare with`,noOther:`There is no other batch yet.`,onlyDiffering:`Only cases that differ`,byVerdict:`Let verdicts decide`,passed:`Passed`,outOf:`{{passed}} of {{trials}}`,rate:`Pass rate`,interval:`{{rate}} (95% interval: {{low}} to {{high}})`,pass:`Pass`,fail:`Fail`,differs:`Differs`,leftOut:`Left out`,conclusion:{NOTHING_TO_COMPARE:`No case has been decided in both batches, so there is nothing to compare yet.`,NO_DIFFERENCE:`They differ in no case.`,COULD_BE_CHANCE:`They differ in {{differing}} of {{counted}} cases. That could be chance ({{p}}). More cases or repeats would say more.`,A_IS_BETTER:`They differ in {{differing}} of {{counted}} cases. A did better case by case, by more than chance would explain ({{p}}).`,B_IS_BETTER:`They differ in {{differing}} of {{counted}} cases. B did better case by case, by more than chance would explain ({{p}}).`}},verdict:{give:`Give your verdict`,about:`It is kept apart from the run's own gate, under your name.`,pass:`It passes`,fail:`It fails`,withdraw:`Withdraw my verdict`,note:`Reason`,passedBy:`Passed by {{name}}`,failedBy:`Failed by {{name}}`},search:{title:`Search`,hits:`Hits`,where:`Where to look`,anywhere:`In any text`,none:`Nothing was found.`,how:`Type whole words that stand in one text, such as tax.py, or a "phrase in quotes".`,bounds:`Search is a few seconds behind. Of a long output it covers only the start and the end.`,field:{TITLE:`Title`,BRIEF:`Brief`,PATH:`Changed files`,ERROR:`Error`,RESULT:`Result`,TEXT:`The agent's text`,DIAGNOSTIC:`Diagnostics`,TOOL_CALL:`Tool call`,TOOL_OUTPUT:`Tool output`}},usage:{from:`From`,to:`To`,by:`Divide by`,show:`What the charts show`,key:{agent:`Agent`,person:`Person`,model:`Model`,label:`Label`,day:`Day`},measure:{costUsd:`Cost`,tokens:`Tokens`,runs:`Runs`,queuedSeconds:`Time queued`,runningSeconds:`Time running`},eachDay:`{{measure}} for each day`,most:`Highest: {{most}}`,share:`Share`,total:`Total`,withheld:`Private or erased`,unknown:`unknown`,none:`No run began on these days.`,about:`A run counts on the day that it began, in {{timeZone}}. A figure with + lacks runs that did not report it.`,aboutWithheld:`Erased work, private workers and other people's private work are in the total, and in no day. They count by the same dates in UTC.`,aboutFilter:`A filter leaves out erased work, private workers and other people's private work.`,aboutLabels:`A run is in the row of each of its labels, and in the total once, also with none.`},party:{IMPLEMENTER:`Implementer`,REVIEWER:`Reviewer`},collaboration:{new:`New collaboration`,create:`Create`,none:`There are no collaborations yet. Choose New collaboration to have work implemented and reviewed.`,withheld:`Private collaboration {{id}}`,reviewerHint:`Leave it empty to review the work yourself.`,round:`Round {{number}}`,currentRound:`Current round`,work:`The work`,review:`The review`,dispatch:`Dispatch a round`,instruction:`Instruction`,stopsNothing:`Work that is under way is not stopped.`,newTask:`The task, in full.`,replaces:`Leave it empty to send the same brief again. What you type replaces that brief, with its findings. Work that is under way is not stopped.`,startReview:`Start the review`,verdict:`Give a verdict`,reset:`Reset`,resetTitle:`Reset this collaboration?`,resetEffect:`It becomes idle, and keeps its history.`,explained:{IDLE:`No round is open. Dispatch one to begin.`,SENT:`The instruction has been sent to the implementer.`,WORKING:`The implementer is at work.`,DONE:`The implementer has finished, and the work awaits review.`,REVIEWING:`The reviewer is looking at the work.`,APPROVED:`The reviewer has accepted the work.`,CHANGES_REQUESTED:`The reviewer wants changes, which take another round.`,FAILED:`The round could not be finished. Another can be dispatched.`},reported:`reported: {{status}}`,earlier:`Earlier rounds`,findings:`Findings`,findingsHint:`The next round gets them whole, with the task.`,summaryHint:`Optional. One line for the timeline.`,withFindings:`Optional. The implementer gets the task and the review's findings, and this with them.`,resetBy:`{{source}} reset it.`,stale:`Nothing was sent, because the collaboration has moved on. Round: {{number}}. Status: {{status}}. Send again to dispatch all the same.`,really:{ACCEPTED:`{{party}}: its work waits for a worker.`,RUNNING:`{{party}}: at work.`,WAITING:`{{party}}: waiting for an answer.`,RECOVERING:`{{party}}: its work was interrupted, and waits for another attempt.`,COMPLETED:`{{party}}: its work has ended, but no report came. Dispatch again to go on.`,FAILED:`{{party}}: its work has failed, so no report will come. Dispatch again to go on.`,ABORTED:`{{party}}: its work was stopped, so no report will come. Dispatch again to go on.`}},timeline:{title:`Timeline`,filter:`Rounds to show`,all:`All rounds`,empty:`There are no entries here. Choose other rounds, or dispatch one.`,reset:`The collaboration was reset.`}};function a4(){let{t:e}=L();return _.jsx(`p`,{className:`empty loading`,role:`status`,children:e(`state.loading`)})}function o4({children:e}){return _.jsx(`div`,{className:`empty`,children:e})}function s4({error:e,retry:t}){let{t:n}=L(),r=e instanceof es?e.code:``,i=r in i4.problem?r:`INTERNAL`;return _.jsxs(`div`,{className:`problem`,role:`alert`,children:[_.jsxs(`div`,{className:`grow`,children:[_.jsx(`strong`,{children:n(`problem.${i}`)}),e.message&&_.jsxs(`p`,{lang:`en`,children:[e.message,` `,r&&_.jsx(`code`,{children:r})]})]}),t&&_.jsx(`button`,{type:`button`,onClick:t,children:n(`action.retry`)})]})}function z({reading:{data:e,error:t,retry:n},children:r}){return t?_.jsx(s4,{error:t,retry:n}):e===void 0?_.jsx(a4,{}):r(e)}function c4(){return _.jsx(s4,{error:new es(`NOT_FOUND`)})}function l4({paged:e,empty:t,children:n}){let{t:r}=L();return _.jsxs(_.Fragment,{children:[_.jsx(z,{reading:e,children:e=>e.length?n(e):_.jsx(o4,{children:t})}),e.loadMore&&_.jsx(`button`,{type:`button`,className:`more`,onClick:e.loadMore,children:r(`action.more`)})]})}function u4(e){return async()=>{let{node:t}=await f1(Cu,{id:e});return t?.__typename===`Artifact`?t.url:void 0}}function d4(e,{role:t,isWhole:n,isLive:r}){let i=u0(Su,{id:e,role:t},e=>e.run?.artifacts,{isWhole:n}),a=i.data!==void 0&&!i.loadMore;return d0(xu,r&&a?{id:e,role:t,after:i.data?.at(-1)?.cursor}:null,(e,{run:t})=>{t.artifacts.nodes.length&&i.retry()}),i}function f4({mediaType:e}){return e.startsWith(`image/`)}async function p4(e,t,n,r){let i={headers:{range:`bytes=0-${String(n-1)}`},signal:r},a=await fetch(e,i);if(a.status===403&&(a=await fetch(await t()??e,i)),!a.ok)throw new es(`NOT_FOUND`);return a.text()}function m4(e,t){let{data:n,error:r,refetch:i}=Et({queryKey:[`text`,e?.sha256],async queryFn({signal:n}){if(!e?.size)return``;let r=await p4(e.url,t,262144,n);return r.includes(`\0`)?null:r},staleTime:`static`});return{data:n,error:r,retry:()=>void i()}}function h4(e){return _.jsx(g4,{...e},e.file.id)}function g4({file:e,alt:t=``}){let n=en({mutationFn:u4(e.id)});return _.jsx(`img`,{src:n.data??e.url,alt:t,loading:`lazy`,onError:()=>{n.isIdle&&n.mutate()}},String(n.isSuccess))}function _4({url:e,freshUrl:t}){let{t:n}=L(),r=en({async mutationFn(){let e=await t();if(!e)throw new es(`NOT_FOUND`);Object.assign(document.createElement(`a`),{href:e,download:``}).click()}});return _.jsxs(_.Fragment,{children:[_.jsxs(`a`,{className:`row`,href:e,download:!0,onClick:e=>{e.preventDefault(),e.detail<=1&&r.mutate()},children:[_.jsx(_v,{}),n(`files.download`)]}),r.error&&_.jsx(s4,{error:r.error})]})}var v4=new al(``);function y4({title:e,marks:t,actions:n,isFitted:r,children:i}){let a=ol(v4);return f.useEffect(()=>{document.title=`${a}${e} · Baton`},[a,e]),_.jsxs(`div`,{className:r?`page fitted`:`page`,children:[_.jsxs(`div`,{className:`row heading`,children:[_.jsx(`h1`,{children:e}),t,_.jsx(`div`,{className:`row grow end`,children:n})]}),i]})}function b4({title:e,children:t}){return _.jsxs(`section`,{className:`stack tight`,children:[_.jsx(`h2`,{children:e}),t]})}function x4({of:e}){return _.jsx(`dl`,{className:`terms`,children:e.map(([e,t])=>t==null||t===!1?null:_.jsxs(`div`,{children:[_.jsx(`dt`,{children:e}),_.jsx(`dd`,{children:t})]},e))})}var S4=0,C4=0;function w4(e){if(++S4%10==0&&Date.now()-C4>=50){C4=Date.now(),setTimeout(e,0);return}let{port1:t,port2:n}=new MessageChannel;t.onmessage=()=>{t.close(),e()},n.postMessage(void 0)}var T4=class e{diff(e,t,n={}){let r;typeof n==`function`?(r=n,n={}):`callback`in n&&(r=n.callback);let i=this.castInput(e,n),a=this.castInput(t,n),o=this.removeEmpty(this.tokenize(i,n)),s=this.removeEmpty(this.tokenize(a,n));return this.diffWithOptionsObj(o,s,n,r)}diffWithOptionsObj(e,t,n,r){let i=i=>{let a=[];for(let e=i;e;){let t=e.previousComponent;delete e.previousComponent,a.push(e),e=t}a.reverse(),d&&(a=this.expandDiscarded(a,d,n));let o=this.buildValues(a,t,e);if(o=this.postProcess(o,n),r)w4(function(){r(o)});else return o},a=1,o=e.length+t.length;n.maxEditLength!=null&&(o=Math.min(o,n.maxEditLength));let s=n.timeout??1/0,c=Date.now()+s,l=e.map(e=>this.normalizeToken(e,n)),u=t.map(e=>this.normalizeToken(e,n)),d=this.buildDiscardPlan(e,t,l,u,n),f=d?d.discard.oldSkNorm:l,p=d?d.discard.newSkNorm:u,m=p.length,h=f.length;if(d&&(o-=d.discard.discardedOld+d.discard.discardedNew),o<0){r&&w4(function(){r(void 0)});return}let g={oldPos:-1,lastComponent:void 0},_=this.extractCommon(g,p,f,0,n);if(g.oldPos+1>=h&&_+1>=m)return i(g.lastComponent);let v=m+1,y=Array(h+m+3);y[v]=g;let b=-1/0,x=1/0;g.oldPos+1>=h&&(x=-1),_+1>=m&&(b=1);let S=()=>{for(let e=Math.max(b,-a);e<=Math.min(x,a);e+=2){let t,r=y[v+e-1],a=y[v+e+1];r&&(y[v+e-1]=void 0);let o=a&&a.oldPos-e<m,s=r&&r.oldPos+1<h;if(!o&&!s)y[v+e]=void 0;else{if(t=!s||o&&r.oldPos<a.oldPos?this.addToPath(a,!0,!1,0,n):this.addToPath(r,!1,!0,1,n),_=this.extractCommon(t,p,f,e,n),t.oldPos+1>=h&&_+1>=m)return i(t.lastComponent)||!0;y[v+e]=t,t.oldPos+1>=h&&(x=Math.min(x,e-1)),_+1>=m&&(b=Math.max(b,e+1))}}a++};if(r)(function e(){w4(function(){if(a>o||Date.now()>c)return r(void 0);S()||e()})})();else for(;a<=o&&Date.now()<=c;){let e=S();if(e)return e}}addToPath(e,t,n,r,i){let a=e.lastComponent;return a&&!i.oneChangePerToken&&a.added===t&&a.removed===n?{oldPos:e.oldPos+r,lastComponent:{count:a.count+1,added:t,removed:n,previousComponent:a.previousComponent}}:{oldPos:e.oldPos+r,lastComponent:{count:1,added:t,removed:n,previousComponent:a}}}extractCommon(e,t,n,r,i){let a=t.length,o=n.length,s=e.oldPos,c=s-r,l=0;for(;c+1<a&&s+1<o&&this.equals(n[s+1],t[c+1],i);)c++,s++,l++,i.oneChangePerToken&&(e.lastComponent={count:1,previousComponent:e.lastComponent,added:!1,removed:!1});return l&&!i.oneChangePerToken&&(e.lastComponent={count:l,previousComponent:e.lastComponent,added:!1,removed:!1}),e.oldPos=s,c}equals(e,t,n){return n.comparator?n.comparator(e,t):e===t}normalizeToken(e,t){return t.ignoreCase&&typeof e==`string`?e.toLowerCase():e}buildDiscardPlan(t,n,r,i,a){if(a.comparator||this.equals!==e.prototype.equals)return;let o=Math.min(r.length,i.length),s=0;for(;s<o&&r[s]===i[s];)s++;let c=new Set;for(let e=s;e<r.length;e++)c.add(r[e]);let l=new Set;for(let e=s;e<i.length;e++)l.add(i[e]);function u(e,t){let n=[],r=[];for(let i=s;i<e.length;i++)!Number.isNaN(e[i])&&t.has(e[i])&&(n.push(e[i]),r.push(i));return{skNorm:n,skToOrig:r}}let d=u(r,l),f=u(i,c);return{prefixLen:s,discard:{oldSkNorm:d.skNorm,newSkNorm:f.skNorm,oldSkToOrig:d.skToOrig,newSkToOrig:f.skToOrig,discardedOld:r.length-s-d.skNorm.length,discardedNew:i.length-s-f.skNorm.length}}}expandDiscarded(e,t,n){let{prefixLen:r,discard:i}=t,a=r+i.discardedOld+i.oldSkNorm.length,o=r+i.discardedNew+i.newSkNorm.length,s=[];function c(e,t,r){if(n.oneChangePerToken)for(let n=0;n<e;n++)s.push({added:t,removed:r,count:1});else e&&s.push({added:t,removed:r,count:e})}c(r,!1,!1);let l=0,u=0,d=r,f=r;for(let t of e)if(t.added)u+=t.count;else if(t.removed)l+=t.count;else{let e=0;for(let n=0;n<t.count;n++){let t=i.oldSkToOrig[l++],n=i.newSkToOrig[u++];(t!==d||n!==f)&&(c(e,!1,!1),e=0,c(t-d,!1,!0),c(n-f,!0,!1)),e++,d=t+1,f=n+1}c(e,!1,!1)}return c(a-d,!1,!0),c(o-f,!0,!1),s}removeEmpty(e){let t=[];for(let n=0;n<e.length;n++)e[n]&&t.push(e[n]);return t}castInput(e,t){return e}tokenize(e,t){return Array.from(e)}join(e){return e.join(``)}postProcess(e,t){return e}get useLongestToken(){return!1}buildValues(e,t,n){let r=e.length,i=0,a=0,o=0;for(;i<r;i++){let r=e[i];if(r.removed)r.value=this.join(n.slice(o,o+r.count)),o+=r.count;else{if(!r.added&&this.useLongestToken){let e=t.slice(a,a+r.count);e=e.map(function(e,t){let r=n[o+t];return r.length>e.length?r:e}),r.value=this.join(e)}else r.value=this.join(t.slice(a,a+r.count));a+=r.count,r.added||(o+=r.count)}}return e}},E4=`a-zA-Z0-9_\\u{AD}\\u{C0}-\\u{D6}\\u{D8}-\\u{F6}\\u{F8}-\\u{2C6}\\u{2C8}-\\u{2D7}\\u{2DE}-\\u{2FF}\\u{1E00}-\\u{1EFF}`;RegExp(`[${E4}]+|\\s+|[^${E4}]`,`ug`);var e3=new class extends T4{constructor(){super(...arguments),this.tokenize=t3}normalizeToken(e,t){return e=super.normalizeToken(e,t),t.ignoreWhitespace?t.newlineIsToken&&e.includes(`
`)||(e=e.trim()):t.ignoreNewlineAtEof&&!t.newlineIsToken&&e.endsWith(`
`)&&(e=e.slice(0,-1)),e}};function t3(e,t){if(t.stripTrailingCr&&(e=e.replace(/\r\n/g,`
`)),t.newlineIsToken){let t=e.split(/(\n|\r\n)/);return t[t.length-1]||t.pop(),t}return e.match(/.*?\n|.+$/gs)||[]}new class extends T4{constructor(){super(...arguments),this.tokenize=t3}get useLongestToken(){return!0}castInput(e,t){let{undefinedReplacement:n,stringifyReplacer:r=(e,t)=>t===void 0?n:t}=t;return typeof e==`string`?e:JSON.stringify(n3(e,null,null,r),null,`  `)}normalizeToken(e,t){return super.normalizeToken(e,t).replace(/,([\r\n])/g,`$1`)}};function n3(e,t,n,r,i,a={"":e}){if(t||=[],n||=[],typeof e==`object`&&e||typeof e==`function`||typeof e==`bigint`){let t=e.toJSON;typeof t==`function`&&(e=Reflect.apply(t,e,[i===void 0?``:i]))}if(r&&(e=Reflect.apply(r,a,[i===void 0?``:i,e])),`isRawJSON`in JSON&&(0,JSON.isRawJSON)(e))return e;if(typeof(e=function(e){if(typeof e!=`object`||!e)return e;let t=Object.prototype.toString.call(e);try{switch(t){case`[object String]`:return String.prototype.valueOf.call(e);case`[object Number]`:return Number.prototype.valueOf.call(e);case`[object Boolean]`:return Boolean.prototype.valueOf.call(e);case`[object BigInt]`:return BigInt.prototype.valueOf.call(e);default:return e}}catch{return e}}(e))==`bigint`)throw TypeError(`Do not know how to serialize a BigInt`);if(i===void 0&&r3(e))return;let o=0,s;for(;o<t.length;o+=1)if(t[o]===e)return n[o];if(Object.prototype.toString.call(e)===`[object Array]`){t.push(e);let i=e.length;for(s=Array(i),n.push(s),o=0;o<i;o+=1){let i=n3(e[o],t,n,r,String(o),e);s[o]=r3(i)?null:i}return t.pop(),n.pop(),s}if(typeof e==`object`&&e){t.push(e),s=Object.create(null),n.push(s);let i=[],a;for(a in e)Object.prototype.hasOwnProperty.call(e,a)&&i.push(a);for(i.sort(),o=0;o<i.length;o+=1){a=i[o];let c=n3(e[a],t,n,r,a,e);r3(c)||(s[a]=c)}t.pop(),n.pop()}else s=e;return s}function r3(e){return e===void 0||typeof e==`function`||typeof e==`symbol`}function i3({left:e,right:t}){let{t:n}=L(),r=f.useMemo(()=>function(e,t){let n=function(e,t,n){return e3.diff(e,t,n)}(e,t,{maxEditLength:2e3,stripTrailingCr:!0});if(!n)return[{removed:e,added:t}];let r=[];for(let{value:e,added:t,removed:i}of n){let n=r.at(-1);t&&n?.removed?n.added=e:r.push(t?{added:e}:i?{removed:e}:{shared:a3(e)})}return r}(e,t),[e,t]);return e===t?_.jsx(`p`,{className:`muted`,children:n(`compare.same`)}):r.every(({shared:e})=>e!==void 0)?_.jsx(`p`,{className:`muted`,children:n(`compare.lineEnds`)}):_.jsx(`div`,{className:`diff`,children:r.map(({shared:e,removed:t,added:n},r)=>e===void 0?_.jsxs(`div`,{children:[t?_.jsx(`del`,{children:t}):_.jsx(`span`,{}),n?_.jsx(`ins`,{children:n}):_.jsx(`span`,{})]},r):_.jsxs(`div`,{children:[_.jsx(`span`,{children:e}),_.jsx(`span`,{"aria-hidden":!0,children:e})]},r))})}function a3(e){let t=e.trimEnd().split(`
`);return t.length<=7?e:[...t.slice(0,3),`⋯`,...t.slice(-3)].join(`
`)}function o3(){let{id:e=``,other:t=``}=na(),n=l0(ml,{id:e}),r=l0(ml,{id:t});return _.jsx(z,{reading:n,children:({archive:e})=>_.jsx(z,{reading:r,children:({archive:t})=>e&&t?_.jsx(s3,{versions:[e,t]}):_.jsx(c4,{})})})}function s3({versions:e}){let{t}=L(),n=E2(),r=r4(),[i,a]=e,[o=[],s=[]]=e.map(({run:e})=>[...n(e),[t(`compare.checks`),e.gate&&_.jsx(t4,{gate:e.gate})],...r(e)]);return _.jsxs(y4,{title:t(`compare.title`,{left:i.label,right:a.label}),children:[_.jsxs(`table`,{className:`panel compared`,children:[_.jsx(`thead`,{children:_.jsxs(`tr`,{children:[_.jsx(`td`,{}),e.map(({id:e,label:t},n)=>_.jsx(`th`,{scope:`col`,children:_.jsx(j,{to:`/archives/${e}`,children:t})},n))]})}),_.jsx(`tbody`,{children:o.map(([e,t],n)=>(t??s[n]?.[1]??null)!==null&&_.jsxs(`tr`,{children:[_.jsx(`th`,{scope:`row`,children:e}),_.jsx(`td`,{children:t??`–`}),_.jsx(`td`,{children:s[n]?.[1]??`–`})]},e))})]}),_.jsx(b4,{title:t(`term.brief`),children:_.jsx(i3,{left:i.run.brief??``,right:a.run.brief??``})}),_.jsx(b4,{title:t(`run.tabs.result`),children:_.jsx(i3,{left:i.run.reply??``,right:a.run.reply??``})}),(i.run.error??a.run.error)&&_.jsx(b4,{title:t(`term.error`),children:_.jsx(i3,{left:i.run.error??``,right:a.run.error??``})}),_.jsx(b4,{title:t(`run.tabs.files`),children:_.jsx(c3,{runs:[i.run.id,a.run.id]})})]})}function c3({runs:e}){let{t}=L(),n=d4(e[0],{isWhole:!0}),r=d4(e[1],{isWhole:!0}),i=new Map;for(let[e,{data:t=[]}]of[n,r].entries())for(let n of t.filter(({role:e})=>e!==`FRAME`)){let t=i.get(n.name)??[void 0,void 0];t[e]=n,i.set(n.name,t)}let a=_.jsxs(_.Fragment,{children:[i.size===0&&_.jsx(`p`,{className:`muted`,children:t(`files.none`)}),[...i].map(([e,t])=>_.jsx(l3,{name:e,pair:t},e))]});return _.jsx(z,{reading:n,children:()=>_.jsx(z,{reading:r,children:()=>a})})}function l3({name:e,pair:t}){let{t:n}=L(),[r,i]=t,a=r?i?r.sha256===i.sha256?`same`:`changed`:`removed`:`added`,o=t.every(e=>!e||f4(e));return _.jsxs(`div`,{className:`card stack tight`,children:[_.jsxs(`h3`,{className:`row`,children:[e,` `,_.jsx(h2,{tone:a===`same`?`neutral`:`asking`,children:n(`compare.${a}`)})]}),_.jsx(`div`,{className:`pair always`,children:t.map((e,t)=>_.jsx(`span`,{children:e&&_.jsx(_4,{url:e.url,freshUrl:u4(e.id)})},t))}),o&&_.jsx(`div`,{className:`pair always`,children:t.map((t,n)=>_.jsx(`span`,{className:`picture tall`,children:t&&_.jsx(h4,{file:t,alt:e})},n))}),!o&&a!==`same`&&_.jsx(u3,{pair:t})]})}function u3({pair:[e,t]}){let{t:n}=L(),r=m4(e,u4(e?.id??``)),i=m4(t,u4(t?.id??``));return _.jsxs(_.Fragment,{children:[Math.max(e?.size??0,t?.size??0)>262144&&_.jsx(`p`,{className:`notice`,children:n(`files.startOnly`)}),_.jsx(z,{reading:r,children:r=>_.jsx(z,{reading:i,children:i=>r===null||i===null?_.jsx(`p`,{className:`muted`,children:n(`files.binary`)}):r===i?_.jsx(`p`,{className:`muted`,children:n(e&&t?`compare.unseen`:`compare.emptyFile`)}):_.jsx(i3,{left:r,right:i})})})]})}var d3=new Map;function f3({query:e,pageOf:t,subscription:n,timeOf:r},i){let a=`${e.toString()} ${JSON.stringify(i)}`,o=f.useMemo(()=>function(e){let t=`${String(history.state?.idx)} ${e}`,n=d3.get(t)??new al({pages:1,scrollTop:0});return d3.set(t,n),n}(a),[a]),s=tn({queryKey:[as,a],async queryFn({pageParam:n,signal:r}){let a=t(await f1(e,{...i,after:n},r));if(!a)throw new es(`NOT_FOUND`);return a},initialPageParam:null,getNextPageParam:({pageInfo:e})=>e.hasNextPage?e.endCursor:null}),{hasNextPage:c,isFetching:l,fetchNextPage:u,error:d}=s,p=s.data?.pages,m=c&&p!==void 0&&p.length<o.get().pages;f.useEffect(()=>{m&&!l&&!d?u():p&&!m&&o.set({...o.get(),pages:p.length})},[m,l,d,p,o,u]);let h=f.useMemo(()=>p?.flatMap(e=>e.nodes),[p]),g=c?h?.at(-1):void 0,_=d0(n,p?.[0]?{...i,after:p[0].streamCursor}:null,(e,{changes:{rows:t,removedIds:n}})=>{let i=new Map(e);for(let e of t)i.set(e.id,e);for(let e of n)i.set(e,null);if(os.isFetching({queryKey:[`streamed`,a]})||l)return i;let o=new Set(h?.map(({id:e})=>e));return new Map([...i].filter(([e,t])=>o.has(e)||p3(t,g,r)))},({changes:e})=>({after:e.cursor})),v=ts(_.error,`CURSOR_`);f.useEffect(()=>{v&&os.resetQueries({queryKey:[as,a]})},[v,a]);let y=f.useMemo(()=>{let e=[...new Map([...(h??[]).map(e=>[e.id,e]),..._.data??[]]).values()].filter(e=>p3(e,g,r));return h&&e.sort((e,t)=>m3(e,t,r))},[h,g,_.data,r]);return{data:m?void 0:y,error:d??(v?null:_.error),retry(){_.retry(),os.resetQueries({queryKey:[as,a]})},loadMore:c?()=>void(l||u()):void 0,place:o}}function p3(e,t,n){return e!==null&&(!t||m3(e,t,n)<=0)}function m3(e,t,n){return Date.parse(n(t))-Date.parse(n(e))||t.id.localeCompare(e.id)}var h3=n(on(),1),g3=0,_3=1,v3=2,y3=4;function b3(e){return()=>e}function x3(e){e()}function S3(e,t){return n=>e(t(n))}function C3(e,t){return()=>e(t)}function w3(e){return e!==void 0}function T3(...e){return()=>{e.map(x3)}}function E3(){}function e6(e,t){return t(e),e}function t6(e,t){return t(e)}function n6(...e){return e}function r6(e,t){return e(_3,t)}function B(e,t){e(g3,t)}function i6(e){e(v3)}function a6(e){return e(y3)}function V(e,t){return r6(e,function(e,t){return n=>e(t,n)}(t,g3))}function o6(e,t){let n=e(_3,e=>{n(),t(e)});return n}function s6(e){let t,n;return r=>i=>{t=i,n&&clearTimeout(n),n=setTimeout(()=>{r(t)},e)}}function c6(e,t){return e===t}function l6(e=c6){let t;return n=>r=>{e(t,r)||(t=r,n(r))}}function H(e){return t=>n=>{e(n)&&t(n)}}function U(e){return t=>S3(t,e)}function u6(e){return t=>()=>{t(e)}}function W(e,...t){let n=m6(...t);return((t,r)=>{switch(t){case v3:i6(e);return;case _3:return r6(e,n(r))}})}function d6(e,t){return n=>r=>{n(t=e(t,r))}}function f6(e){return t=>n=>{e>0?e--:t(n)}}function p6(e){let t=null,n;return r=>i=>{t=i,!n&&(n=setTimeout(()=>{n=void 0,r(t)},e))}}function G(...e){let t=Array.from({length:e.length}),n=0,r=null,i=2**e.length-1;return e.forEach((e,a)=>{let o=2**a;r6(e,e=>{let s=n;n|=o,t[a]=e,s!==i&&n===i&&r&&(r(),r=null)})}),e=>a=>{let o=()=>{e([a].concat(t))};n===i?o():r=o}}function m6(...e){return t=>e.reduceRight(t6,t)}function K(e){let t=e,n=q();return((e,r)=>{switch(e){case g3:t=r;break;case _3:r(t);break;case y3:return t}return n(e,r)})}function h6(e,t){return e6(K(t),t=>V(e,t))}function q(){let e=[];return((t,n)=>{switch(t){case g3:e.slice().forEach(e=>{e(n)});return;case v3:e.splice(0);return;case _3:return e.push(n),()=>{let t=e.indexOf(n);t>-1&&e.splice(t,1)}}})}function g6(e){return e6(q(),t=>V(e,t))}var _6={singleton:!0};function v6(e,t=[],n=_6){let{singleton:r}=n;return{constructor:e,dependencies:t,id:y6(),singleton:r}}var y6=()=>Symbol(`id`);function b6(...e){let t=q(),n=Array.from({length:e.length}),r=0,i=2**e.length-1;return e.forEach((e,a)=>{let o=2**a;r6(e,e=>{n[a]=e,(r|=o)===i&&B(t,n)})}),function(e,a){switch(e){case v3:i6(t);return;case _3:return r===i&&a(n),r6(t,a)}}}function J(e,t=c6){return W(e,l6(t))}function x6(...e){return function(t,n){switch(t){case v3:return;case _3:return T3(...e.map(e=>r6(e,n)))}}}var S6={DEBUG:0,INFO:1,WARN:2,ERROR:3},C6={[S6.DEBUG]:`debug`,[S6.ERROR]:`error`,[S6.INFO]:`log`,[S6.WARN]:`warn`},w6=()=>typeof globalThis>`u`?window:globalThis,T6=v6(()=>{let e=K(S6.ERROR);return{log:K((t,n,r=S6.INFO)=>{r>=(w6().VIRTUOSO_LOG_LEVEL??a6(e))&&console[C6[r]](`%creact-virtuoso: %c%s %o`,`color: #0253b3; font-weight: bold`,`color: initial`,t,n)}),logLevel:e}},[],{singleton:!0});function E6(e){let t=`self`in e?e.document.documentElement:e;return t.ownerDocument.defaultView.getComputedStyle(t).direction===`rtl`}function eb(e,t){return E6(e)?-t:t}function tb(e,t){return E6(e)?-t:t}function nb(e,t,n){return rb(e,t,n).callbackRef}function rb(e,t,n){let r=f.useRef(null),i=e=>{},a=f.useMemo(()=>typeof ResizeObserver<`u`?new ResizeObserver(t=>{let r=()=>{let n=t[0].target;n.offsetParent!==null&&e(n)};n?r():requestAnimationFrame(r)}):null,[e,n]);return i=e=>{e&&t?(a?.observe(e),r.current=e):(r.current&&a?.unobserve(r.current),r.current=null)},{callbackRef:i,ref:r}}function ib(e,t,n,r,i,a,o,s,c){return rb(f.useCallback(n=>{let c=function(e,t,n,r){let i=e.length;if(i===0)return null;let a=[];for(let o=0;o<i;o++){let i=e.item(o);if(i.dataset.index===void 0)continue;let s=parseInt(i.dataset.index,10),c=parseFloat(i.dataset.knownSize),l=t(i,n);if(l===0&&r(`Zero-sized element, this should not happen`,{child:i},S6.ERROR),l===c)continue;let u=a[a.length-1];a.length===0||u.size!==l||u.endIndex!==s-1?a.push({endIndex:s,size:l,startIndex:s}):a[a.length-1].endIndex++}return a}(n.children,t,s?`offsetWidth`:`offsetHeight`,i),l=n.parentElement;for(;l.dataset.virtuosoScroller===void 0;)l=l.parentElement;let u=l.lastElementChild?.dataset.viewportType===`window`,d;u&&(d=l.ownerDocument.defaultView);let f=o?s?o.scrollWidth:o.scrollHeight:u?s?d.document.documentElement.scrollWidth:d.document.documentElement.scrollHeight:s?l.scrollWidth:l.scrollHeight,p=o?s?o.offsetWidth:o.offsetHeight:u?s?d.innerWidth:d.innerHeight:s?l.offsetWidth:l.offsetHeight,m=o?s?eb(o,o.scrollLeft):o.scrollTop:u?s?eb(d,d.scrollX||d.document.documentElement.scrollLeft):d.scrollY||d.document.documentElement.scrollTop:s?eb(l,l.scrollLeft):l.scrollTop;r({scrollHeight:f,scrollTop:Math.max(m,0),viewportHeight:p}),a?.(s?ab(`column-gap`,getComputedStyle(n).columnGap,i):ab(`row-gap`,getComputedStyle(n).rowGap,i)),c!==null&&e(c)},[e,t,i,a,o,r,s]),n,c)}function ab(e,t,n){return t!==`normal`&&t?.endsWith(`px`)!==!0&&n(`${e} was not resolved to pixel value correctly`,t,S6.WARN),t===`normal`?0:parseInt(t??`0`,10)}var ob=typeof document>`u`?f.useEffect:f.useLayoutEffect;function sb(e){return e?.currentCSSZoom??1}function cb(e,t){return t===1?e:Math.round(e*t*64)/64}function lb(e,t,n=e.parentElement){return cb(e.getBoundingClientRect()[t],1/sb(n))}function ub(e,t,n=e.parentElement){return Math.round(lb(e,t,n))}function db(e,t,n){let r=f.useRef(null),i=f.useRef(t);ob(()=>{i.current=t},[t]);let a=f.useCallback(t=>{if(!t?.offsetParent)return;let n=t.getBoundingClientRect(),a=sb(t),o,c,l,u=i.current;if(u){let e=u.getBoundingClientRect(),t=n.top-e.top;c=sb(u),l=cb(e.height-Math.max(0,t),1/a),o=cb(t,1/c)+u.scrollTop}else{let e=s.current.ownerDocument.defaultView;c=1,l=cb(e.innerHeight-Math.max(0,n.top),1/a),o=n.top+e.scrollY}r.current={listHeight:cb(n.height,1/a),offsetTop:o,visibleHeight:l,visibleWidth:cb(n.width,1/a),zoomRatio:c/a},e(r.current)},[e,t]),{callbackRef:o,ref:s}=rb(a,!0,n),c=f.useCallback(()=>{a(s.current)},[a,s]);return f.useEffect(()=>{if(t){t.addEventListener(`scroll`,c);let e=new ResizeObserver(()=>{requestAnimationFrame(c)});return e.observe(t),()=>{t.removeEventListener(`scroll`,c),e.disconnect()}}let e=s.current?.ownerDocument.defaultView;return e?.addEventListener(`scroll`,c),e?.addEventListener(`resize`,c),()=>{e?.removeEventListener(`scroll`,c),e?.removeEventListener(`resize`,c)}},[c,t,s]),o}var fb=v6(()=>{let e=q(),t=q(),n=K(0),r=q(),i=q(),a=K(0),o=q(),s=q(),c=K(0),l=K(0),u=K(0),d=K(0),f=q(),p=q(),m=K(!1),h=K(!1),g=K(!1);return V(W(e,U(({scrollTop:e})=>e)),t),V(W(e,U(({scrollHeight:e})=>e)),s),V(t,a),{deviation:n,deviationCommitted:r,fixedFooterHeight:u,fixedHeaderHeight:l,footerHeight:d,headerHeight:c,horizontalDirection:h,scrollBy:p,scrollContainerState:e,scrollHeight:s,scrollingInProgress:m,scrollTo:f,scrollTop:t,skipAnimationFrameInResizeObserver:g,smoothScrollTargetReached:i,statefulScrollTop:a,viewportHeight:o}},[],{singleton:!0}),pb={lvl:0};function mb(e,t){let n=e.length;if(n===0)return[];let{index:r,value:i}=t(e[0]),a=[];for(let o=1;o<n;o++){let{index:n,value:s}=t(e[o]);a.push({end:n-1,start:r,value:i}),r=n,i=s}return a.push({end:1/0,start:r,value:i}),a}function hb(e){return e===pb}function gb(e,t){if(!hb(e))return t===e.k?e.v:t<e.k?gb(e.l,t):gb(e.r,t)}function _b(e,t,n=`k`){if(hb(e))return[-1/0,void 0];if(Number(e[n])===t)return[e.k,e.v];if(Number(e[n])<t){let r=_b(e.r,t,n);return r[0]===-1/0?[e.k,e.v]:r}return _b(e.l,t,n)}function vb(e,t,n){return hb(e)?n8(t,n,1):t===e.k?Tb(e,{k:t,v:n}):t<e.k?r8(Tb(e,{l:vb(e.l,t,n)})):r8(Tb(e,{r:vb(e.r,t,n)}))}function yb(){return pb}function bb(e,t,n){return hb(e)?[]:function(e){return mb(e,({k:e,v:t})=>({index:e,value:t}))}(Cb(e,_b(e,t)[0],n))}function xb(e,t){if(hb(e))return pb;let{k:n,l:r,r:i}=e;if(t===n){if(hb(r))return i;if(hb(i))return r;let[t,n]=t8(r);return wb(Tb(e,{k:t,l:Eb(r),v:n}))}return wb(t<n?Tb(e,{l:xb(r,t)}):Tb(e,{r:xb(i,t)}))}function Sb(e){return hb(e)?[]:[...Sb(e.l),{k:e.k,v:e.v},...Sb(e.r)]}function Cb(e,t,n){if(hb(e))return[];let{k:r,l:i,r:a,v:o}=e,s=[];return r>t&&(s=s.concat(Cb(i,t,n))),r>=t&&r<=n&&s.push({k:r,v:o}),r<=n&&(s=s.concat(Cb(a,t,n))),s}function wb(e){let{l:t,lvl:n,r}=e;if(r.lvl>=n-1&&t.lvl>=n-1)return e;if(n>r.lvl+1){if(e8(t))return i8(Tb(e,{lvl:n-1}));if(!hb(t)&&!hb(t.r))return Tb(t.r,{l:Tb(t,{r:t.r.l}),lvl:n,r:Tb(e,{l:t.r.r,lvl:n-1})});throw Error(`Unexpected empty nodes`)}if(e8(e))return a8(Tb(e,{lvl:n-1}));if(!hb(r)&&!hb(r.l)){let t=r.l,i=e8(t)?r.lvl-1:r.lvl;return Tb(t,{l:Tb(e,{lvl:n-1,r:t.l}),lvl:t.lvl+1,r:a8(Tb(r,{l:t.r,lvl:i}))})}throw Error(`Unexpected empty nodes`)}function Tb(e,t){return n8(t.k===void 0?e.k:t.k,t.v===void 0?e.v:t.v,t.lvl===void 0?e.lvl:t.lvl,t.l===void 0?e.l:t.l,t.r===void 0?e.r:t.r)}function Eb(e){return hb(e.r)?e.l:wb(Tb(e,{r:Eb(e.r)}))}function e8(e){return hb(e)||e.lvl>e.r.lvl}function t8(e){return hb(e.r)?[e.k,e.v]:t8(e.r)}function n8(e,t,n,r=pb,i=pb){return{k:e,l:r,lvl:n,r:i,v:t}}function r8(e){return a8(i8(e))}function i8(e){let{l:t}=e;return!hb(t)&&t.lvl===e.lvl?Tb(t,{r:Tb(e,{l:t.r})}):e}function a8(e){let{lvl:t,r:n}=e;return!hb(n)&&!hb(n.r)&&n.lvl===t&&n.r.lvl===t?Tb(n,{l:Tb(e,{r:n.l}),lvl:t+1}):e}function o8(e,t){return!!(e&&e.startIndex===t.startIndex&&e.endIndex===t.endIndex)}function s8(e,t){return!!(e&&e[0]===t[0]&&e[1]===t[1])}var c8=v6(()=>({recalcInProgress:K(!1)}),[],{singleton:!0});function l8(e,t,n){return e[u8(e,t,n)]}function u8(e,t,n,r=0){let i=e.length-1;for(;r<=i;){let a=Math.floor((r+i)/2),o=n(e[a],t);if(o===0)return a;if(o===-1){if(i-r<2)return a-1;i=a-1}else{if(i===r)return a;r=a+1}}throw Error(`Failed binary finding record in array - ${e.join(`,`)}, searched for ${t}`)}function d8(e){return!hb(e.groupOffsetTree)}function f8({index:e},t){return t===e?0:t<e?-1:1}function p8(){return{groupIndices:[],groupOffsetTree:yb(),lastIndex:0,lastOffset:0,lastSize:0,offsetTree:[],sizeTree:yb()}}function m8({offset:e},t){return t===e?0:t<e?-1:1}function h8(e,t,n){if(t.length===0)return 0;let{index:r,offset:i,size:a}=l8(t,e,f8);return i+(e-r)*(a+n)}function g8(e,t){if(!d8(t))return e;let n=0;for(;t.groupIndices[n]<=e+n;)n++;return e+n}function _8(e,t,n){if(e.groupIndex!==void 0)return t.groupIndices[e.groupIndex]+1;let r=g8(e.index===`LAST`?n:e.index,t);return r=Math.max(0,Math.min(n,r))}function v8(e,t,n,r=0){return r>0&&(t=Math.max(t,l8(e,r,f8).offset)),mb(function(e,t,n,r){let i=u8(e,t,r),a=u8(e,n,r,i);return e.slice(i,a+1)}(e,t,n,m8),S8)}function y8(e,[t,n,r,i]){t.length>0&&r(`received item sizes`,t,S6.DEBUG);let a=e.sizeTree,o=a,s=0;if(n.length>0&&hb(a)&&t.length===2){let e=t[0].size,r=t[1].size;o=n.reduce((t,n)=>vb(vb(t,n,e),n+1,r),o)}else[o,s]=function(e,t){let n=hb(e)?0:1/0;for(let r of t){let{endIndex:t,size:i,startIndex:a}=r;if(n=Math.min(n,a),hb(e)){e=vb(e,0,i);continue}let o=bb(e,a-1,t+1);if(o.some(C8(r)))continue;let s=!1,c=!1;for(let{end:n,start:r,value:a}of o)s?(t>=r||i===a)&&(e=xb(e,r)):(c=a!==i,s=!0),n>t&&t>=r&&a!==i&&(e=vb(e,t+1,a));c&&(e=vb(e,a,i))}return[e,n]}(o,t);if(o===a)return e;let{lastIndex:c,lastOffset:l,lastSize:u,offsetTree:d}=x8(e.offsetTree,s,o,i);return{groupIndices:n,groupOffsetTree:n.reduce((e,t)=>vb(e,t,h8(t,d,i)),yb()),lastIndex:c,lastOffset:l,lastSize:u,offsetTree:d,sizeTree:o}}function b8(e,t){let n=0,r=0;for(;n<e;)n+=t[r+1]-t[r]-1,r++;return r-(n===e?0:1)}function x8(e,t,n,r){let i=e,a=0,o=0,s=0,c=0;if(t===0)i=[];else{c=u8(i,t-1,f8),s=i[c].offset;let e=_b(n,t-1);a=e[0],o=e[1],i.length&&i[c].size===_b(n,t)[1]&&--c,i=i.slice(0,c+1)}for(let{start:e,value:c}of bb(n,t,1/0)){let t=e-a,n=t*o+s+t*r;i.push({index:e,offset:n,size:c}),a=e,s=n,o=c}return{lastIndex:a,lastOffset:s,lastSize:o,offsetTree:i}}function S8(e){return{index:e.index,value:e}}function C8(e){let{endIndex:t,size:n,startIndex:r}=e;return e=>e.start===r&&(e.end===t||e.end===1/0)&&e.value===n}var w8={offsetHeight:`height`,offsetWidth:`width`},T8=v6(([{log:e},{recalcInProgress:t}])=>{let n=q(),r=q(),i=h6(r,0),a=q(),o=q(),s=K(0),c=K([]),l=K(void 0),u=K(void 0),d=K(void 0),f=K(void 0),p=K((e,t)=>ub(e,w8[t])),m=K(void 0),h=K(0),g=p8(),_=q(),v=h6(W(x6(n,_),G(c,e,h),d6((e,[t,...n])=>{if(t===null){let[e]=n;return{...p8(),groupIndices:e,groupOffsetTree:e.reduce((e,t,n)=>vb(e,t,n),yb())}}return y8(e,[t,...n])},g),l6()),g),y=h6(W(c,l6(),d6((e,t)=>({current:t,prev:e.current}),{current:[],prev:[]}),U(({prev:e})=>e)),[]);V(W(c,H(e=>e.length>0),G(v,h),U(([e,t,n])=>{let r=e.reduce((e,r,i)=>vb(e,r,h8(r,t.offsetTree,n)||i),yb());return{...t,groupIndices:e,groupOffsetTree:r}})),v),V(W(r,G(v),H(([e,{lastIndex:t}])=>e<t),U(([e,{lastIndex:t,lastSize:n}])=>[{endIndex:t,size:n,startIndex:e}])),n),V(l,u);let b=h6(W(l,U(e=>e===void 0)),!0);V(W(u,H(e=>e!==void 0&&hb(a6(v).sizeTree)),U(e=>{let t=a6(d),n=a6(c).length>0;return t!==void 0&&t!==0?n?[{endIndex:0,size:t,startIndex:0},{endIndex:1,size:e,startIndex:1}]:[]:[{endIndex:0,size:e,startIndex:0}]})),n),V(W(f,H(e=>e!==void 0&&e.length>0&&hb(a6(v).sizeTree)),U(e=>{let t=[],n=e[0],r=0;for(let i=1;i<e.length;i++){let a=e[i];a!==n&&(t.push({endIndex:i-1,size:n,startIndex:r}),n=a,r=i)}return t.push({endIndex:e.length-1,size:n,startIndex:r}),t})),n),V(W(c,G(d,u),H(([,e,t])=>e!==void 0&&t!==void 0),U(([e,t,n])=>{let r=[];for(let i=0;i<e.length;i++){let a=e[i],o=e[i+1];r.push({startIndex:a,endIndex:a,size:t}),o!==void 0&&r.push({startIndex:a+1,endIndex:o-1,size:n})}return r})),n);let x=g6(W(n,G(v),d6(({sizes:e},[t,n])=>({changed:n!==e,sizes:n}),{changed:!1,sizes:g}),U(e=>e.changed)));r6(W(s,d6((e,t)=>({diff:e.prev-t,prev:t}),{diff:0,prev:0}),U(e=>e.diff)),e=>{let{groupIndices:n}=a6(v);if(e>0)B(t,!0),B(a,e+b8(e,n));else if(e<0){let t=a6(y);t.length>0&&(e-=b8(-e,t)),B(o,e)}}),r6(W(s,G(e)),([e,t])=>{e<0&&t("`firstItemIndex` prop should not be set to less than zero. If you don't know the total count, just use a very high value",{firstItemIndex:s},S6.ERROR)});let S=g6(a);V(W(a,G(v),U(([e,t])=>{let n=t.groupIndices.length>0,r=[],i=t.lastSize;if(n){let n=gb(t.sizeTree,0),a=0,o=0;for(;a<e;){let e=t.groupIndices[o],s=t.groupIndices.length===o+1?1/0:t.groupIndices[o+1]-e-1;r.push({endIndex:e,size:n,startIndex:e}),r.push({endIndex:e+1+s-1,size:i,startIndex:e+1}),o++,a+=s+1}let s=Sb(t.sizeTree);return a!==e&&s.shift(),s.reduce((t,{k:n,v:r})=>{let i=t.ranges;return t.prevSize!==0&&(i=[...t.ranges,{endIndex:n+e-1,size:t.prevSize,startIndex:t.prevIndex}]),{prevIndex:n+e,prevSize:r,ranges:i}},{prevIndex:e,prevSize:0,ranges:r}).ranges}return Sb(t.sizeTree).reduce((t,{k:n,v:r})=>({prevIndex:n+e,prevSize:r,ranges:[...t.ranges,{endIndex:n+e-1,size:t.prevSize,startIndex:t.prevIndex}]}),{prevIndex:0,prevSize:i,ranges:[]}).ranges})),n);let C=g6(W(o,G(v,h),U(([e,{offsetTree:t},n])=>h8(-e,t,n))));return V(W(o,G(v,h),U(([e,t,n])=>{if(t.groupIndices.length>0){if(hb(t.sizeTree))return t;let r=yb(),i=a6(y),a=0,o=0,s=0;for(;a<-e;){s=i[o];let e=i[o+1]-s-1;o++,a+=e+1}if(r=Sb(t.sizeTree).reduce((t,{k:n,v:r})=>vb(t,Math.max(0,n+e),r),r),a!==-e){let n=gb(t.sizeTree,s);r=vb(r,0,n);let i=_b(t.sizeTree,-e+1)[1];r=vb(r,1,i)}return{...t,sizeTree:r,...x8(t.offsetTree,0,r,n)}}let r=Sb(t.sizeTree).reduce((t,{k:n,v:r})=>vb(t,Math.max(0,n+e),r),yb());return{...t,sizeTree:r,...x8(t.offsetTree,0,r,n)}})),v),{beforeUnshiftWith:S,data:m,defaultItemSize:u,firstItemIndex:s,fixedItemSize:l,fixedGroupSize:d,gap:h,groupIndices:c,heightEstimates:f,itemSize:p,listRefresh:x,resetSizes:_,shiftWith:o,shiftWithOffset:C,sizeRanges:n,sizes:v,statefulTotalCount:i,totalCount:r,trackItemSizes:b,unshiftWith:a}},n6(T6,c8),{singleton:!0});function E8(e){return e.reduce((e,t)=>(e.groupIndices.push(e.totalCount),e.totalCount+=t+1,e),{groupIndices:[],totalCount:0})}var ex=v6(([{groupIndices:e,resetSizes:t,sizeRanges:n,sizes:r,statefulTotalCount:i,totalCount:a,trackItemSizes:o},{headerHeight:s,scrollTop:c}])=>{let l=q(),u=q(),d=g6(W(l,U(E8))),f=h6(W(n,G(i,e),H(([,e,t])=>e>t.length),u6(!0)),!1);return V(W(d,d6(([,e],t)=>[e,t],[{groupIndices:[],totalCount:0},{groupIndices:[],totalCount:0}]),G(r,o,f),H(([[e,t],{sizeTree:n},r,i])=>{let a=e.groupIndices.length>0&&e.totalCount===e.groupIndices.length,o=t.totalCount>t.groupIndices.length;return r&&!i&&a&&o&&!hb(n)}),u6(null)),t),V(W(d,U(e=>e.totalCount)),a),V(W(d,U(e=>e.groupIndices)),e),V(W(b6(c,r,s),H(([e,t])=>d8(t)),U(([e,t,n])=>_b(t.groupOffsetTree,Math.max(e-n,0),`v`)[0]),l6(),U(e=>[e])),u),{groupCounts:l,topItemsIndexes:u}},n6(T8,fb)),tx=v6(([{log:e}])=>{let t=K(!1),n=g6(W(t,H(e=>e),l6()));return r6(t,t=>{t&&a6(e)(`props updated`,{},S6.DEBUG)}),{didMount:n,propsReady:t}},n6(T6),{singleton:!0}),nx=typeof document<`u`&&`scrollBehavior`in document.documentElement.style;function rx(e){let t=typeof e==`number`?{index:e}:{...e};return t.align||=`start`,t.behavior&&nx||(t.behavior=`auto`),t.offset===void 0&&(t.offset=0),t}var ix=v6(([{gap:e,listRefresh:t,sizes:n,totalCount:r},{fixedFooterHeight:i,fixedHeaderHeight:a,footerHeight:o,headerHeight:s,scrollingInProgress:c,scrollTo:l,smoothScrollTargetReached:u,viewportHeight:d},{log:f}])=>{let p=q(),m=q(),h=K(0),g=null,_=null,v=null;function y(){g!==null&&(g(),g=null),v!==null&&(v(),v=null),_&&=(clearTimeout(_),null),B(c,!1)}return V(W(p,G(n,d,r,h,s,o,f),G(e,a,i),U(([[e,n,r,i,a,o,s,l],d,f,h])=>{let b=rx(e),{align:x,behavior:S,offset:C}=b,w=i-1,T=_8(b,n,w),E=h8(T,n.offsetTree,d)+o;x===`end`?(E+=f+_b(n.sizeTree,T)[1]-r+h,T===w&&(E+=s)):x===`center`?E+=(f+_b(n.sizeTree,T)[1]-r+h)/2:E-=a,C!==void 0&&C!==0&&(E+=C);let D=t=>{y(),t?(l(`retrying to scroll to`,{location:e},S6.DEBUG),B(p,e)):(B(m,!0),l(`list did not change, scroll successful`,{},S6.DEBUG))};if(y(),S===`smooth`){let e=!1;v=r6(t,t=>{e||=t}),g=o6(u,()=>{D(e)})}else g=o6(W(t,function(e){return t=>{let n=setTimeout(()=>{t(!1)},e);return e=>{e&&(t(!0),clearTimeout(n))}}}(150)),D);return _=setTimeout(()=>{y()},1200),B(c,!0),l(`scrolling from index to`,{behavior:S,index:T,top:E},S6.DEBUG),{behavior:S,top:E}})),l),{scrollTargetReached:m,scrollToIndex:p,topListHeight:h}},n6(T8,fb,T6),{singleton:!0});function ax(e,t){e===0?t():requestAnimationFrame(()=>{ax(e-1,t)})}function ox(e,t){if(e===void 0)return 0;let n=t-1,r=typeof e==`number`?e:e.index===`LAST`?n:e.index;return Math.max(0,Math.min(r,n))}function sx(e){return e===void 0?!0:typeof e==`number`?e===0:e.index===0&&(e.align===void 0||e.align===`start`)&&(e.offset===void 0||e.offset===0)}var cx=v6(([{defaultItemSize:e,listRefresh:t,sizes:n},{scrollTop:r},{scrollTargetReached:i,scrollToIndex:a},{didMount:o}])=>{let s=K(!0),c=K(0),l=K(!0);return V(W(o,G(c),H(([e,t])=>!sx(t)),u6(!1)),s),V(W(o,G(c),H(([e,t])=>!sx(t)),u6(!1)),l),r6(W(b6(t,o),G(s,n,e,l),H(([[,e],t,{sizeTree:n},r,i])=>e&&(!hb(n)||w3(r))&&!t&&!i),G(c)),([,e])=>{e===void 0?(B(s,!0),B(l,!0)):(o6(i,()=>{B(l,!0)}),ax(4,()=>{o6(r,()=>{B(s,!0)}),B(a,e)}))}),{initialItemFinalLocationReached:l,initialTopMostItemIndex:c,scrolledToInitialItem:s}},n6(T8,fb,ix,tx),{singleton:!0});function lx(e,t){return Math.abs(e-t)<1.01}var ux=`up`,dx=`down`,fx=`none`,px={atBottom:!1,notAtBottomBecause:`NOT_SHOWING_LAST_ITEM`,state:{offsetBottom:0,scrollHeight:0,scrollTop:0,viewportHeight:0}},mx=0,hx=v6(([{footerHeight:e,headerHeight:t,scrollBy:n,scrollContainerState:r,scrollTop:i,viewportHeight:a}])=>{let o=K(!1),s=K(!0),c=q(),l=q(),u=K(4),d=K(mx),f=h6(W(x6(W(J(i),f6(1),u6(!0)),W(J(i),f6(1),u6(!1),s6(100))),l6()),!1),p=h6(W(x6(W(n,u6(!0)),W(n,u6(!1),s6(200))),l6()),!1);V(W(b6(J(i),J(d)),U(([e,t])=>e<=t),l6()),s),V(W(s,p6(50)),l);let m=g6(W(b6(r,J(a),J(t),J(e),J(u)),d6((e,[{scrollHeight:t,scrollTop:n},r,i,a,o])=>{let s=n+r-t>-o,c={scrollHeight:t,scrollTop:n,viewportHeight:r},l;if(s){let t,r;return n>e.state.scrollTop?(t=`SCROLLED_DOWN`,r=e.state.scrollTop-n):(t=`SIZE_DECREASED`,r=e.state.scrollTop-n||e.scrollTopDelta),{atBottom:!0,atBottomBecause:t,scrollTopDelta:r,state:c}}return l=c.scrollHeight>e.state.scrollHeight?`SIZE_INCREASED`:r<e.state.viewportHeight?`VIEWPORT_HEIGHT_DECREASING`:n<e.state.scrollTop?`SCROLLING_UPWARDS`:`NOT_FULLY_SCROLLED_TO_LAST_ITEM_BOTTOM`,{atBottom:!1,notAtBottomBecause:l,state:c}},px),l6((e,t)=>e!==void 0&&e.atBottom===t.atBottom))),h=h6(W(r,d6((e,{scrollHeight:t,scrollTop:n,viewportHeight:r})=>{if(!lx(e.scrollHeight,t)){let i=t-(n+r)<1;return e.scrollTop!==n&&i?{changed:!0,jump:e.scrollTop-n,scrollHeight:t,scrollTop:n}:{changed:!0,jump:0,scrollHeight:t,scrollTop:n}}return{changed:!1,jump:0,scrollHeight:t,scrollTop:n}},{changed:!1,jump:0,scrollHeight:0,scrollTop:0}),H(e=>e.changed),U(({jump:e})=>({jump:e}))),{jump:0});V(W(m,U(e=>e.atBottom)),o),V(W(o,p6(50)),c);let g=K(dx);V(W(r,U(({scrollTop:e})=>e),l6(),d6((e,t)=>a6(p)?{direction:e.direction,prevScrollTop:t}:{direction:t<e.prevScrollTop?ux:dx,prevScrollTop:t},{direction:dx,prevScrollTop:0}),U(e=>e.direction)),g),V(W(r,p6(50),u6(fx)),g);let _=K(0);return V(W(f,H(e=>!e),u6(0)),_),V(W(i,p6(100),G(f),H(([e,t])=>t),d6(([e,t],[n])=>[t,n],[0,0]),U(([e,t])=>t-e)),_),{atBottomState:m,atBottomStateChange:c,atBottomThreshold:u,atTopStateChange:l,atTopThreshold:d,isAtBottom:o,isAtTop:s,isScrolling:f,lastJumpDueToItemResize:h,scrollDirection:g,scrollVelocity:_}},n6(fb)),gx=`top`,_x=`bottom`,vx=`none`;function yx(e,t,n){return typeof e==`number`?n===ux&&t===gx||n===dx&&t===_x?e:0:n===ux?t===gx?e.main:e.reverse:t===_x?e.main:e.reverse}function bx(e,t){return typeof e==`number`?e:e[t]??0}var xx=v6(([{deviation:e,fixedHeaderHeight:t,headerHeight:n,scrollTop:r,viewportHeight:i}])=>{let a=q(),o=K(0),s=K(0),c=K(0);return{increaseViewportBy:s,listBoundary:a,overscan:c,topListHeight:o,visibleRange:h6(W(b6(J(r),J(i),J(n),J(a,s8),J(c),J(o),J(t),J(e),J(s)),U(([e,t,n,[r,i],a,o,s,c,l])=>{let u=e-c,d=o+s,f=Math.max(n-u,0),p=vx,m=bx(l,gx),h=bx(l,_x);return r-=c,r+=n+s,i+=n+s,i-=c,r>e+d-m&&(p=ux),i<e-f+t+h&&(p=dx),p===vx?null:[Math.max(u-n-yx(a,gx,p)-m,0),u-f-s+t+yx(a,_x,p)+h]}),H(e=>e!==null),l6(s8)),[0,0])}},n6(fb),{singleton:!0}),Sx={bottom:0,firstItemIndex:0,items:[],offsetBottom:0,offsetTop:0,top:0,topItems:[],topListHeight:0,totalCount:0};function Cx(e,t,n,r,i,a){let{lastIndex:o,lastOffset:s,lastSize:c}=i,l=0,u=0;if(e.length>0){l=e[0].offset;let t=e[e.length-1];u=t.offset+t.size}let d=n-o,f=s+d*c+(d-1)*r,p=l,m=f-u;return{bottom:u,firstItemIndex:a,items:Tx(e,i,a),offsetBottom:m,offsetTop:l,top:p,topItems:Tx(t,i,a),topListHeight:t.reduce((e,t)=>t.size+e,0),totalCount:n}}function wx(e,t,n,r,i,a){let o=0;if(n.groupIndices.length>0)for(let t of n.groupIndices){if(t-o>=e)break;o++}let s=e+o,c=a!==void 0,l=a?.length??0,u=ox(t,c?l:s),d=c?Math.max(0,Math.min(s,l-u)):s;return Cx(Array.from({length:d}).map((e,t)=>({data:a?.[t+u],index:t+u,offset:0,size:0})),[],d,i,n,r)}function Tx(e,t,n){if(e.length===0)return[];if(!d8(t))return e.map(e=>({...e,index:e.index+n,originalIndex:e.index}));let r=e[0].index,i=e[e.length-1].index,a=[],o=bb(t.groupOffsetTree,r,i),s,c=0;for(let r of e){(!s||s.end<r.index)&&(s=o.shift(),c=t.groupIndices.indexOf(s.start));let e;e=r.index===s.start?{index:c,type:`group`}:{groupIndex:c,index:r.index-(c+1)+n},a.push({...e,data:r.data,offset:r.offset,originalIndex:r.index,size:r.size})}return a}function Ex(e,t){return e===void 0?0:typeof e==`number`?e:e[t]??0}var e5=v6(([{data:e,firstItemIndex:t,gap:n,sizes:r,totalCount:i},a,{listBoundary:o,topListHeight:s,visibleRange:c},{initialTopMostItemIndex:l,scrolledToInitialItem:u},{topListHeight:d},f,{didMount:p},{recalcInProgress:m}])=>{let h=K([]),g=K(0),_=h6(W(r,H(({sizeTree:e})=>!hb(e)),u6(!0)),!1),v=q(),y=K(0);V(a.topItemsIndexes,h);let b=h6(W(b6(p,m,J(c,s8),J(i),J(r),J(l),u,J(h),J(t),J(n),J(y),e,J(g)),H(([e,t,,n,,,,,,,,r])=>{let i=r!==void 0&&r.length!==n;return e&&!t&&!i}),U(([,,[e,t],n,r,i,a,o,s,c,l,u,d])=>{let{offsetTree:f,sizeTree:p}=r;if(n===0)return{...Sx,totalCount:n};if(e===0&&t===0)return d===0?{...Sx,totalCount:n}:wx(d,i,r,s,c,u);if(hb(p))return d>0&&!a6(_)?null:Cx(function(e,t,n,r){if(d8(t)){let i=r-t.groupIndices.length;if(i<=0)return[{index:t.groupIndices[0],offset:0,size:0}];let a=g8(Math.min(e,i-1),t);return[{index:_b(t.groupOffsetTree,a)[0],offset:0,size:0},{data:n?.[0],index:a,offset:0,size:0}]}return[{data:n?.[0],index:e,offset:0,size:0}]}(ox(i,n),r,u,n),[],n,c,r,s);let m=[];if(o.length>0){let e=o[0],t=o[o.length-1],n=0;for(let r of bb(p,e,t)){let i=r.value,a=Math.max(r.start,e),o=Math.min(r.end,t);for(let e=a;e<=o;e++)m.push({data:u?.[e],index:e,offset:n,size:i}),n+=i}}if(!a)return Cx([],m,n,c,r,s);let h=o.length>0?o[o.length-1]+1:0,g=v8(f,e,t,h);if(g.length===0)return null;let v=n-1,y=e6([],n=>{for(let r of g){let i=r.value,a=i.offset,o=r.start,s=i.size;if(i.offset<e){o+=Math.floor((e-i.offset+c)/(s+c));let t=o-r.start;a+=t*s+t*c}o<h&&(a+=(h-o)*s,o=h);let l=Math.min(r.end,v);for(let e=o;e<=l&&!(a>=t);e++)n.push({data:u?.[e],index:e,offset:a,size:s}),a+=s+c}}),b=Ex(l,gx),x=Ex(l,_x);if(y.length>0&&(b>0||x>0)){let e=y[0],t=y[y.length-1];if(b>0&&e.index>h){let t=Math.min(b,e.index-h),n=[],r=e.offset;for(let i=e.index-1;i>=e.index-t;i--){let t=bb(p,i,i)[0]?.value??e.size;r-=t+c,n.unshift({data:u?.[i],index:i,offset:r,size:t})}y.unshift(...n)}if(x>0&&t.index<v){let e=Math.min(x,v-t.index),n=t.offset+t.size+c;for(let r=t.index+1;r<=t.index+e;r++){let e=bb(p,r,r)[0]?.value??t.size;y.push({data:u?.[r],index:r,offset:n,size:e}),n+=e+c}}}return Cx(y,m,n,c,r,s)}),H(e=>e!==null),l6()),Sx);V(W(e,H(w3),U(e=>e?.length)),i),V(W(b,U(e=>e.topListHeight)),d),V(d,s),V(W(b,U(e=>[e.top,e.bottom])),o),V(W(b,U(e=>e.items)),v);let x=g6(W(b,H(({items:e})=>e.length>0),G(i,e),H(([{items:e},t])=>e[e.length-1].originalIndex===t-1),U(([{items:e},t,n])=>{let r=e[e.length-1],i=r.type===`group`?r.index+1:(r.groupIndex??-1)+1;return[t-1-i,n]}),l6(s8),H(([e])=>e>=0),U(([e])=>e))),S=g6(W(b,p6(200),H(({items:e,topItems:t})=>e.length>0&&e[0].originalIndex===t.length),U(({items:e})=>e[0].index),l6()));return{endReached:x,initialItemCount:g,itemsRendered:v,listState:b,minOverscanItemCount:y,rangeChanged:g6(W(b,H(({items:e})=>e.length>0),U(({items:e})=>{let t=0,n=e.length-1;for(;e[t].type===`group`&&t<n;)t++;for(;e[n].type===`group`&&n>t;)n--;return{endIndex:e[n].index,startIndex:e[t].index}}),l6(o8))),startReached:S,topItemsIndexes:h,...f}},n6(T8,ex,xx,cx,ix,hx,tx,c8),{singleton:!0}),t5=v6(([{fixedFooterHeight:e,fixedHeaderHeight:t,footerHeight:n,headerHeight:r},{listState:i}])=>{let a=q(),o=h6(W(b6(n,e,r,t,i),U(([e,t,n,r,i])=>e+t+n+r+i.offsetBottom+i.bottom)),0);return V(J(o),a),{totalListHeight:o,totalListHeightChanged:a}},n6(fb,e5),{singleton:!0}),n5=v6(([{viewportHeight:e},{totalListHeight:t}])=>{let n=K(!1);return{alignToBottom:n,paddingTopAddition:h6(W(b6(n,e,t),H(([e])=>e),U(([,e,t])=>Math.max(0,e-t)),p6(0),l6()),0)}},n6(fb,t5),{singleton:!0}),r5=v6(()=>({context:K(null)})),i5=({itemBottom:e,itemTop:t,locationParams:{align:n,behavior:r,...i},viewportBottom:a,viewportTop:o})=>t<o?{...i,align:n??`start`,...r===void 0?{}:{behavior:r}}:e>a?{...i,align:n??`end`,...r===void 0?{}:{behavior:r}}:null,a5=v6(([{gap:e,sizes:t,totalCount:n},{fixedFooterHeight:r,fixedHeaderHeight:i,headerHeight:a,scrollingInProgress:o,scrollTop:s,viewportHeight:c},{scrollToIndex:l}])=>{let u=q();return V(W(u,G(t,c,n,a,i,r,s),G(e),U(([[e,t,n,r,i,a,s,c],l])=>{let{calculateViewLocation:u=i5,done:d,...f}=e,p=_8(e,t,r-1),m=h8(p,t.offsetTree,l)+i+a,h=m+_b(t.sizeTree,p)[1],g=c+a,_=u({itemBottom:h,itemTop:m,locationParams:f,viewportBottom:c+n-s,viewportTop:g});return _===null?d?.():d&&o6(W(o,H(e=>!e),f6(a6(o)?1:2)),d),_}),H(e=>e!==null)),l),{scrollIntoView:u}},n6(T8,fb,ix,e5,T6),{singleton:!0});function o5(e){return e===!1?!1:e===`smooth`?`smooth`:`auto`}var s5=(e,t)=>typeof e==`function`?o5(e(t)):t&&o5(e),c5=v6(([{listRefresh:e,totalCount:t,fixedItemSize:n,data:r},{atBottomState:i,isAtBottom:a},{scrollToIndex:o},{scrolledToInitialItem:s},{didMount:c,propsReady:l},{log:u},{scrollingInProgress:d},{context:f},{scrollIntoView:p}])=>{let m=K(!1),h=q(),g=null;function _(e){B(o,{align:`end`,behavior:e,index:`LAST`})}function v(e){let t=o6(i,t=>{e&&!t.atBottom&&t.notAtBottomBecause===`SIZE_INCREASED`&&g===null&&(a6(u)(`scrolling to bottom due to increased size`,{},S6.DEBUG),_(`auto`))});setTimeout(t,100)}r6(W(b6(W(J(t),f6(1)),c),G(J(m),a,s,d),U(([[e,t],n,r,i,a])=>{let o=t&&i,s=`auto`;return o&&(s=s5(n,r||a),o&&=s!==!1),{followOutputBehavior:s,shouldFollow:o,totalCount:e}}),H(({shouldFollow:e})=>e)),({followOutputBehavior:t,totalCount:r})=>{g!==null&&(g(),g=null),a6(n)===void 0?g=o6(e,()=>{a6(u)(`following output to `,{totalCount:r},S6.DEBUG),_(t),g=null}):requestAnimationFrame(()=>{a6(u)(`following output to `,{totalCount:r},S6.DEBUG),_(t)})}),r6(W(b6(J(m),t,l),H(([e,,t])=>e!==!1&&t),d6(({value:e},[,t])=>({refreshed:e===t,value:t}),{refreshed:!1,value:0}),H(({refreshed:e})=>e),G(m,t)),([,e])=>{a6(s)&&v(e!==!1)}),r6(h,()=>{v(a6(m)!==!1)}),r6(b6(J(m),i),([e,t])=>{e!==!1&&!t.atBottom&&t.notAtBottomBecause===`VIEWPORT_HEIGHT_DECREASING`&&_(`auto`)});let y=K(null),b=q();return V(x6(W(J(r),U(e=>e?.length??0)),W(J(t))),b),r6(W(b6(W(b,f6(1)),c),G(J(y),s,d,f),U(([[e,t],n,r,i,a])=>t&&r&&n?.({context:a,totalCount:e,scrollingInProgress:i})),H(e=>!!e),p6(0)),t=>{g!==null&&(g(),g=null),a6(n)===void 0?g=o6(e,()=>{a6(u)(`scrolling into view`,{}),B(p,t),g=null}):requestAnimationFrame(()=>{a6(u)(`scrolling into view`,{}),B(p,t)})}),{autoscrollToBottom:h,followOutput:m,scrollIntoViewOnChange:y}},n6(T8,hx,ix,cx,tx,T6,fb,r5,a5)),l5=v6(([{data:e,firstItemIndex:t,gap:n,sizes:r},{initialTopMostItemIndex:i},{initialItemCount:a,listState:o},{didMount:s}])=>(V(W(s,G(a),H(([,e])=>e!==0),G(i,r,t,n,e),U(([[,e],t,n,r,i,a])=>wx(e,t,n,r,i,a))),o),{}),n6(T8,cx,e5,tx),{singleton:!0}),u5=v6(([{didMount:e},{scrollTo:t},{listState:n}])=>{let r=K(0);return r6(W(e,G(r),H(([,e])=>e!==0),U(([,e])=>({top:e}))),e=>{o6(W(n,f6(1),H(e=>e.items.length>1)),()=>{requestAnimationFrame(()=>{B(t,e)})})}),{initialScrollTop:r}},n6(tx,fb,e5),{singleton:!0}),d5=v6(([{scrollVelocity:e}])=>{let t=K(!1),n=q(),r=K(!1);return V(W(e,G(r,t,n),H(([e,t])=>t!==!1&&t!==void 0),U(([e,t,n,r])=>{let{enter:i,exit:a}=t;if(n){if(a(e,r))return!1}else if(i(e,r))return!0;return n}),l6()),t),r6(W(b6(t,e,n),G(r)),([[e,t,n],r])=>{e&&r!==!1&&r!==void 0&&r.change&&r.change(t,n)}),{isSeeking:t,scrollSeekConfiguration:r,scrollSeekRangeChanged:n,scrollVelocity:e}},n6(hx),{singleton:!0}),f5=v6(([{scrollBy:e,scrollContainerState:t,scrollTo:n}])=>{let r=q(),i=q(),a=q(),o=q(),s=K(!1),c=K(void 0),l=h6(W(i,U(({zoomRatio:e})=>e??1)),1);return V(W(b6(r,i),U(([{scrollTop:e,viewportHeight:t},{listHeight:n,offsetTop:r,zoomRatio:i=1}])=>({scrollHeight:n,scrollTop:Math.max(0,cb(e-r,i)),viewportHeight:cb(t,i)}))),t),V(W(n,G(i),U(([e,{offsetTop:t,zoomRatio:n=1}])=>({...e,top:cb(e.top,1/n)+t}))),a),V(W(e,G(l),U(([e,t])=>e.top===void 0?e:{...e,top:cb(e.top,1/t)})),o),{customScrollParent:c,useWindowScroll:s,windowScrollContainerState:r,windowScrollBy:o,windowScrollTo:a,windowViewportRect:i}},n6(fb)),p5=v6(([{sizeRanges:e,sizes:t},{headerHeight:n,scrollTop:r},{initialTopMostItemIndex:i},{didMount:a},{useWindowScroll:o,windowScrollContainerState:s,windowViewportRect:c}])=>{let l=q(),u=K(void 0),d=K(null),f=K(null);return V(s,d),V(c,f),r6(W(l,G(t,r,o,d,f,n)),([e,t,n,r,i,a,o])=>{let s=function(e){return Sb(e).map(({k:e,v:t},n,r)=>{let i=r[n+1];return{endIndex:i===void 0?1/0:i.k-1,size:t,startIndex:e}})}(t.sizeTree);r&&i!==null&&a!==null&&(n=cb(i.scrollTop-a.offsetTop,a.zoomRatio??1)),n-=o,e({ranges:s,scrollTop:n})}),V(W(u,H(w3),U(m5)),i),V(W(a,G(u),H(([,e])=>e!==void 0),l6(),U(([,e])=>e.ranges)),e),{getState:l,restoreStateFrom:u}},n6(T8,fb,cx,tx,f5));function m5(e){return{align:`start`,index:0,offset:e.scrollTop}}var h5=v6(([{topItemsIndexes:e}])=>{let t=K(0);return V(W(t,H(e=>e>=0),U(e=>Array.from({length:e}).map((e,t)=>t))),e),{topItemCount:t}},n6(e5));function g5(e){let t=!1,n;return(()=>(t||(t=!0,n=e()),n))}var _5=g5(()=>/iP(ad|od|hone)/i.test(navigator.userAgent)&&/WebKit/i.test(navigator.userAgent)),v5=v6(([{data:e,defaultItemSize:t,firstItemIndex:n,fixedItemSize:r,fixedGroupSize:i,gap:a,groupIndices:o,heightEstimates:s,itemSize:c,sizeRanges:l,sizes:u,statefulTotalCount:d,totalCount:f,trackItemSizes:p},{initialItemFinalLocationReached:m,initialTopMostItemIndex:h,scrolledToInitialItem:g},_,v,y,b,{scrollToIndex:x},S,{topItemCount:C},{groupCounts:w},T])=>{let{listState:E,minOverscanItemCount:D,topItemsIndexes:O,rangeChanged:ee,...te}=b;return V(ee,T.scrollSeekRangeChanged),V(W(b6(T.windowViewportRect,_.headerHeight,_.fixedHeaderHeight),U(([e,t,n])=>Math.max(t+n+1,e.visibleHeight))),_.viewportHeight),{data:e,defaultItemHeight:t,firstItemIndex:n,fixedItemHeight:r,fixedGroupHeight:i,gap:a,groupCounts:w,heightEstimates:s,initialItemFinalLocationReached:m,initialTopMostItemIndex:h,scrolledToInitialItem:g,sizeRanges:l,topItemCount:C,topItemsIndexes:O,totalCount:f,...y,groupIndices:o,itemSize:c,listState:E,minOverscanItemCount:D,scrollToIndex:x,statefulTotalCount:d,trackItemSizes:p,rangeChanged:ee,...te,...T,..._,sizes:u,...v}},n6(T8,cx,fb,p5,c5,e5,ix,v6(([{deviation:e,deviationCommitted:t,scrollBy:n,scrollingInProgress:r,scrollTop:i},{isAtBottom:a,isScrolling:o,lastJumpDueToItemResize:s,scrollDirection:c},{listState:l},{beforeUnshiftWith:u,gap:d,shiftWithOffset:f,sizes:p},{log:m},{recalcInProgress:h}])=>{function g(t){t>0?(B(n,{behavior:`auto`,top:-t}),B(e,0)):(B(e,0),B(n,{behavior:`auto`,top:-t}))}r6(W(g6(W(l,G(s),d6(([,e,t,n,r],[{bottom:i,items:a,offsetBottom:o,totalCount:s},c])=>{let l=i+o,u=0,d=r;return t===s&&e.length>0&&a.length>0&&(a[0].originalIndex===0&&e[0].originalIndex===0||(u=l-n)!==0&&c!==d&&(u+=c.jump,d=c)),[u,a,s,l,d]},[0,[],0,0,void 0]),H(([e])=>e!==0),G(i,c,r,a,m,h),H(([,e,t,n,,,r])=>!r&&!n&&e!==0&&t===ux),U(([[e],,,,,t])=>(t(`Upward scrolling compensation`,{amount:e},S6.DEBUG),e)))),G(e,o)),([t,n,r])=>{r&&_5()?B(e,n-t):g(-t)}),r6(W(b6(h6(o,!1),e,h),H(([e,t,n])=>!e&&!n&&t!==0),U(([e,t])=>t),p6(1)),g),V(W(f,U(e=>({top:-e}))),n);let _=null;function v(){if(_===null)return;let{offset:t}=_;_=null,B(n,{top:t}),requestAnimationFrame(()=>{B(e,0),B(h,!1)})}return r6(t,e=>{_===null||!_.acknowledgeable||e===_.offset&&v()}),r6(W(u,G(p,d),U(([e,{groupIndices:t,lastSize:n,sizeTree:r},i])=>{function a(e){return e*(n+i)}if(t.length===0)return a(e);let o=0,s=gb(r,0),c=0,l=0;for(;c<e;){c++,o+=s;let n=t.length===l+1?1/0:t[l+1]-t[l]-1;c+n>e&&(o-=s,n=e-c+1),c+=n,o+=a(n),l++}return o})),t=>{_={acknowledgeable:a6(e)!==t,offset:t},B(e,t),requestAnimationFrame(v)}),{deviation:e}},n6(fb,hx,e5,T8,T6,c8)),h5,ex,v6(([e,t,n,r,i,a,o,s,c,l,u])=>({...e,...t,...n,...r,...i,...a,...o,...s,...c,...l,...u}),n6(xx,l5,tx,d5,t5,u5,n5,f5,a5,T6,r5)))),y5=typeof document>`u`?f.useEffect:f.useLayoutEffect;function b5(e,t,n){let r=Object.keys(t.required||{}),i=Object.keys(t.optional||{}),a=Object.keys(t.methods||{}),o=Object.keys(t.events||{}),s=f.createContext({});function c(e,n){e.propsReady!==void 0&&B(e.propsReady,!1);for(let i of r)B(e[t.required[i]],n[i]);for(let r of i)r in n&&B(e[t.optional[r]],n[r]);e.propsReady!==void 0&&B(e.propsReady,!0)}function l(e){return o.reduce((n,r)=>(n[r]=function(e){let t,n,r=()=>t?.();return function(i,a){switch(i){case _3:return a?n===a?void 0:(r(),n=a,t=r6(e,a)):(r(),E3);case v3:r(),n=null}}}(e[t.events[r]]),n),{})}return{Component:f.forwardRef(function(u,d){let{children:p,...m}=u,[h]=f.useState(()=>e6(function(e){let t=new Map,n=({constructor:e,dependencies:r,id:i,singleton:a})=>{if(a&&t.has(i))return t.get(i);let o=e(r.map(e=>n(e)));return a&&t.set(i,o),o};return n(e)}(e),e=>{c(e,m)})),[g]=f.useState(C3(l,h));y5(()=>{for(let e of o)e in m&&r6(g[e],m[e]);return()=>{Object.values(g).map(i6)}},[m,g,h]),y5(()=>{c(h,m)}),f.useImperativeHandle(d,b3(function(e){return a.reduce((n,r)=>(n[r]=n=>{B(e[t.methods[r]],n)},n),{})}(h)));let v=n;return _.jsx(s.Provider,{value:h,children:n===void 0?p:_.jsx(v,{...function(e,t){let n={},r={},i=0,a=e.length;for(;i<a;)r[e[i]]=1,i+=1;for(let e in t)Object.hasOwn(r,e)||(n[e]=t[e]);return n}([...r,...i,...o],m),children:p})})}),useEmitter:(e,t)=>{let n=f.useContext(s)[e];y5(()=>r6(n,t),[t,n])},useEmitterValue:parseInt(f.version,10)>=18?e=>{let t=f.useContext(s)[e],n=f.useCallback(e=>r6(t,e),[t]);return f.useSyncExternalStore(n,()=>a6(t),()=>a6(t))}:e=>{let t=f.useContext(s)[e],[n,r]=f.useState(C3(a6,t));return y5(()=>r6(t,e=>{e!==n&&r(b3(e))}),[t,n]),n},usePublisher:e=>{let t=f.useContext(s);return f.useCallback(n=>{B(t[e],n)},[t,e])}}}var x5=f.createContext(void 0),S5=f.createContext(void 0),C5=`-webkit-sticky`,w5=`sticky`,T5=g5(()=>{if(typeof document>`u`)return w5;let e=document.createElement(`div`);return e.style.position=C5,e.style.position===C5?C5:w5});function E5(e){return`self`in e}function e7(e,t,n,r=E3,i,a){let o=f.useRef(null),s=f.useRef(null),c=f.useRef(null),l=f.useCallback(n=>{let r,i,o,l=n.target;if(function(e){return`body`in e}(l)||E5(l)){let e=E5(l)?l:l.defaultView;o=a===!0?eb(e,e.scrollX):e.scrollY,r=a===!0?e.document.documentElement.scrollWidth:e.document.documentElement.scrollHeight,i=a===!0?e.innerWidth:e.innerHeight}else o=a===!0?eb(l,l.scrollLeft):l.scrollTop,r=a===!0?l.scrollWidth:l.scrollHeight,i=a===!0?l.offsetWidth:l.offsetHeight;let u=()=>{e({scrollHeight:r,scrollTop:Math.max(o,0),viewportHeight:i})};n.suppressFlushSync===!0?u():h3.flushSync(u),s.current!==null&&(Math.abs(o-s.current)<1||o<=0||o===r-i)&&(s.current=null,t(!0),c.current&&=(clearTimeout(c.current),null))},[e,t,a]);return f.useEffect(()=>{let e=i??o.current;return r(i??o.current),l({suppressFlushSync:!0,target:e}),e.addEventListener(`scroll`,l,{passive:!0}),()=>{r(null),e.removeEventListener(`scroll`,l)}},[o,l,n,r,i]),{scrollByCallback:f.useCallback(e=>{a===!0&&(e={...e.behavior===void 0?{}:{behavior:e.behavior},...e.top===void 0?{}:{left:tb(o.current,e.top)}}),o.current.scrollBy(e)},[a]),scrollerRef:o,scrollToCallback:function(n){let r=o.current;if(!r||(a===!0?`offsetWidth`in r&&r.offsetWidth===0:`offsetHeight`in r&&r.offsetHeight===0))return;let i=n.behavior===`smooth`,l,u,d;E5(r)?(u=Math.max(ub(r.document.documentElement,a===!0?`width`:`height`),a===!0?r.document.documentElement.scrollWidth:r.document.documentElement.scrollHeight),l=a===!0?r.innerWidth:r.innerHeight,d=a===!0?eb(r,r.scrollX):r.scrollY):(u=r[a===!0?`scrollWidth`:`scrollHeight`],l=ub(r,a===!0?`width`:`height`,r),d=a===!0?eb(r,r.scrollLeft):r.scrollTop);let f=u-l;if(n.top===void 0){r.scrollTo(n);return}let p=Math.ceil(Math.max(Math.min(f,n.top),0));n.top=p,lx(l,u)||p===d?(e({scrollHeight:u,scrollTop:d,viewportHeight:l}),i&&t(!0)):(i?(s.current=p,c.current&&clearTimeout(c.current),c.current=setTimeout(()=>{c.current=null,s.current=null,t(!0)},1e3)):s.current=null,a===!0&&(n={...n.behavior===void 0?{}:{behavior:n.behavior},left:tb(r,p)}),r.scrollTo(n))}}}function t7(e){return e}var n7=v6(([e,t])=>({...e,...t}),n6(v5,v6(()=>{let e=K(e=>`Item ${e}`),t=K(e=>`Group ${e}`),n=K({}),r=K(t7),i=K(`div`),a=K(E3),o=(e,t=null)=>h6(W(n,U(t=>t[e]),l6()),t);return{components:n,computeItemKey:r,EmptyPlaceholder:o(`EmptyPlaceholder`),FooterComponent:o(`Footer`),GroupComponent:o(`Group`,`div`),groupContent:t,HeaderComponent:o(`Header`),HeaderFooterTag:i,ItemComponent:o(`Item`,`div`),itemContent:e,ListComponent:o(`List`,`div`),ScrollerComponent:o(`Scroller`,`div`),scrollerRef:a,ScrollSeekPlaceholder:o(`ScrollSeekPlaceholder`),TopItemListComponent:o(`TopItemList`)}}))),r7=({height:e})=>_.jsx(`div`,{style:{height:e}}),i7={overflowAnchor:`none`,position:T5(),zIndex:1},a7={overflowAnchor:`none`},o7={...a7,display:`inline-block`,height:`100%`},s7=f.memo(function({showTopList:e=!1}){let t=Y(`listState`),n=w7(`sizeRanges`),r=Y(`useWindowScroll`),i=Y(`customScrollParent`),a=w7(`windowScrollContainerState`),o=w7(`scrollContainerState`),s=i||r?a:o,c=Y(`itemContent`),l=Y(`context`),u=Y(`groupContent`),d=Y(`trackItemSizes`),p=Y(`itemSize`),m=Y(`log`),h=w7(`gap`),g=Y(`horizontalDirection`),{callbackRef:v}=ib(n,p,d,e?E3:s,m,h,i,g,Y(`skipAnimationFrameInResizeObserver`)),[y,b]=f.useState(0);C7(`deviation`,e=>{y!==e&&b(e)});let x=w7(`deviationCommitted`);ob(()=>{x(y)},[y,x]);let S=Y(`EmptyPlaceholder`),C=Y(`ScrollSeekPlaceholder`)??r7,w=Y(`ListComponent`),T=Y(`ItemComponent`),E=Y(`GroupComponent`),D=Y(`computeItemKey`),O=Y(`isSeeking`),ee=Y(`groupIndices`).length>0,te=Y(`alignToBottom`),k=Y(`initialItemFinalLocationReached`),ne=e?{}:{boxSizing:`border-box`,...g?{display:`inline-block`,height:`100%`,marginInlineStart:y===0?te?`auto`:0:y,paddingInlineEnd:t.offsetBottom,paddingInlineStart:t.offsetTop,whiteSpace:`nowrap`}:{marginTop:y===0?te?`auto`:0:y,paddingBottom:t.offsetBottom,paddingTop:t.offsetTop},...k?{}:{visibility:`hidden`}};return!e&&t.totalCount===0&&S!=null?_.jsx(S,{...p7(S,l)}):_.jsx(w,{...p7(w,l),"data-testid":e?`virtuoso-top-item-list`:`virtuoso-item-list`,ref:v,style:ne,children:(e?t.topItems:t.items).map(e=>{let n=e.originalIndex,r=D(n+t.firstItemIndex,e.data,l);return O?f.createElement(C,{...p7(C,l),height:e.size,index:e.index,key:r,type:e.type||`item`,...e.type===`group`?{}:{groupIndex:e.groupIndex}}):e.type===`group`?f.createElement(E,{...p7(E,l),"data-index":n,"data-item-index":e.index,"data-known-size":e.size,key:r,style:i7},u(e.index,l)):f.createElement(T,{...p7(T,l),...m7(T,e.data),"data-index":n,"data-item-group-index":e.groupIndex,"data-item-index":e.index,"data-known-size":e.size,key:r,style:g?o7:a7},ee?c(e.index,e.groupIndex,e.data,l):c(e.index,e.data,l))})})}),c7={height:`100%`,outline:`none`,overflowY:`auto`,position:`relative`,WebkitOverflowScrolling:`touch`},l7={outline:`none`,overflowX:`auto`,position:`relative`},u7=e=>({height:`100%`,position:`absolute`,top:0,width:`100%`,...e?{display:`flex`,flexDirection:`column`}:void 0}),d7=(e,t,n=0)=>({...u7(e),position:t?`relative`:`absolute`,top:t?-n:0}),f7={position:T5(),top:0,width:`100%`,zIndex:1};function p7(e,t){if(typeof e!=`string`)return{context:t}}function m7(e,t){return{item:typeof e==`string`?void 0:t}}var h7=f.memo(function(){let e=Y(`HeaderComponent`),t=w7(`headerHeight`),n=Y(`HeaderFooterTag`),r=nb(f.useMemo(()=>e=>{t(ub(e,`height`))},[t]),!0,Y(`skipAnimationFrameInResizeObserver`)),i=Y(`context`);return e==null?null:_.jsx(n,{ref:r,children:_.jsx(e,{...p7(e,i)})})}),g7=f.memo(function(){let e=Y(`FooterComponent`),t=w7(`footerHeight`),n=Y(`HeaderFooterTag`),r=nb(f.useMemo(()=>e=>{t(ub(e,`height`))},[t]),!0,Y(`skipAnimationFrameInResizeObserver`)),i=Y(`context`);return e==null?null:_.jsx(n,{ref:r,children:_.jsx(e,{...p7(e,i)})})});function _7({useEmitter:e,useEmitterValue:t,usePublisher:n}){return f.memo(function({children:r,style:i,context:a,...o}){let s=n(`scrollContainerState`),c=t(`ScrollerComponent`),l=n(`smoothScrollTargetReached`),u=t(`scrollerRef`),d=t(`horizontalDirection`)||!1,{scrollByCallback:p,scrollerRef:m,scrollToCallback:h}=e7(s,l,c,u,void 0,d),g=f.useContext(x5),v=f.useRef(0);e(`totalListHeight`,f.useCallback(e=>{v.current=e},[]));let y=f.useCallback(e=>{if(!g||e.top===void 0)return;let t=Math.max(v.current,g.viewportHeight),n=Math.ceil(Math.max(Math.min(t-g.viewportHeight,e.top),0));s({scrollHeight:t,scrollTop:n,viewportHeight:g.viewportHeight}),e.behavior===`smooth`&&l(!0)},[g,s,l]);return e(`scrollTo`,g?y:h),e(`scrollBy`,p),_.jsx(c,{"data-testid":`virtuoso-scroller`,"data-virtuoso-scroller":!0,ref:m,style:{...d?l7:c7,...i},tabIndex:0,...o,...p7(c,a),children:r})})}function v7({useEmitter:e,useEmitterValue:t,usePublisher:n}){return f.memo(function({children:r,style:i,context:a,...o}){let s=n(`windowScrollContainerState`),c=t(`ScrollerComponent`),l=n(`smoothScrollTargetReached`),u=t(`totalListHeight`),d=t(`deviation`),p=t(`customScrollParent`),m=f.useRef(null),{scrollByCallback:h,scrollerRef:g,scrollToCallback:v}=e7(s,l,c,t(`scrollerRef`),p);return ob(()=>(g.current=p??m.current?.ownerDocument.defaultView,()=>{g.current=null}),[g,p]),e(`windowScrollTo`,v),e(`windowScrollBy`,h),_.jsx(c,{ref:m,"data-virtuoso-scroller":!0,style:{position:`relative`,...i,...u===0?void 0:{height:u+d}},...o,...p7(c,a),children:r})})}var y7=({children:e})=>{let t=f.useContext(x5),n=w7(`viewportHeight`),r=w7(`fixedItemHeight`),i=Y(`alignToBottom`),a=Y(`horizontalDirection`),o=nb(f.useMemo(()=>S3(n,e=>ub(e,a?`width`:`height`)),[n,a]),!0,Y(`skipAnimationFrameInResizeObserver`));return f.useEffect(()=>{t&&(n(t.viewportHeight),r(t.itemHeight))},[t,n,r]),_.jsx(`div`,{"data-viewport-type":`element`,ref:o,style:u7(i),children:e})},b7=({children:e})=>{let t=f.useContext(x5),n=w7(`windowViewportRect`),r=w7(`fixedItemHeight`),i=Y(`customScrollParent`),a=Y(`useWindowScroll`),o=Y(`topListHeight`),s=db(n,i,Y(`skipAnimationFrameInResizeObserver`)),c=Y(`alignToBottom`);return f.useEffect(()=>{t&&(r(t.itemHeight),n({listHeight:0,offsetTop:0,visibleHeight:t.viewportHeight,visibleWidth:100}))},[t,n,r]),_.jsx(`div`,{"data-viewport-type":`window`,ref:s,style:d7(c,a,o),children:e})},x7=({children:e})=>{let t=Y(`TopItemListComponent`)??`div`,n=Y(`headerHeight`),r={...f7,marginTop:`${n}px`},i=Y(`context`);return _.jsx(t,{style:r,...p7(t,i),children:e})},{Component:S7,useEmitter:C7,useEmitterValue:Y,usePublisher:w7}=b5(n7,{optional:{restoreStateFrom:`restoreStateFrom`,context:`context`,followOutput:`followOutput`,scrollIntoViewOnChange:`scrollIntoViewOnChange`,itemContent:`itemContent`,groupContent:`groupContent`,overscan:`overscan`,increaseViewportBy:`increaseViewportBy`,minOverscanItemCount:`minOverscanItemCount`,totalCount:`totalCount`,groupCounts:`groupCounts`,topItemCount:`topItemCount`,firstItemIndex:`firstItemIndex`,initialTopMostItemIndex:`initialTopMostItemIndex`,components:`components`,atBottomThreshold:`atBottomThreshold`,atTopThreshold:`atTopThreshold`,computeItemKey:`computeItemKey`,defaultItemHeight:`defaultItemHeight`,fixedGroupHeight:`fixedGroupHeight`,fixedItemHeight:`fixedItemHeight`,heightEstimates:`heightEstimates`,itemSize:`itemSize`,scrollSeekConfiguration:`scrollSeekConfiguration`,headerFooterTag:`HeaderFooterTag`,data:`data`,initialItemCount:`initialItemCount`,initialScrollTop:`initialScrollTop`,alignToBottom:`alignToBottom`,useWindowScroll:`useWindowScroll`,customScrollParent:`customScrollParent`,scrollerRef:`scrollerRef`,logLevel:`logLevel`,horizontalDirection:`horizontalDirection`,skipAnimationFrameInResizeObserver:`skipAnimationFrameInResizeObserver`},methods:{scrollToIndex:`scrollToIndex`,scrollIntoView:`scrollIntoView`,scrollTo:`scrollTo`,scrollBy:`scrollBy`,autoscrollToBottom:`autoscrollToBottom`,getState:`getState`},events:{isScrolling:`isScrolling`,endReached:`endReached`,startReached:`startReached`,rangeChanged:`rangeChanged`,atBottomStateChange:`atBottomStateChange`,atTopStateChange:`atTopStateChange`,totalListHeightChanged:`totalListHeightChanged`,itemsRendered:`itemsRendered`,groupIndices:`groupIndices`}},f.memo(function(e){let t=Y(`useWindowScroll`),n=Y(`topItemsIndexes`).length>0,r=Y(`customScrollParent`),i=Y(`context`);return _.jsxs(r||t?E7:T7,{...e,context:i,children:[n&&_.jsx(x7,{children:_.jsx(s7,{showTopList:!0})}),_.jsxs(r||t?b7:y7,{children:[_.jsx(h7,{}),_.jsx(s7,{}),_.jsx(g7,{})]})]})})),T7=_7({useEmitter:C7,useEmitterValue:Y,usePublisher:w7}),E7=v7({useEmitter:C7,useEmitterValue:Y,usePublisher:w7}),e9=S7,t9=v6(([e,t])=>({...e,...t}),n6(v5,v6(()=>{let e=K(e=>_.jsxs(`td`,{children:[`Item $`,e]})),t=K(null),n=K(e=>_.jsxs(`td`,{colSpan:1e3,children:[`Group `,e]})),r=K(null),i=K(null),a=K({}),o=K(t7),s=K(E3),c=(e,t=null)=>h6(W(a,U(t=>t[e]),l6()),t);return{components:a,computeItemKey:o,context:t,EmptyPlaceholder:c(`EmptyPlaceholder`),FillerRow:c(`FillerRow`),fixedFooterContent:i,fixedHeaderContent:r,itemContent:e,groupContent:n,ScrollerComponent:c(`Scroller`,`div`),scrollerRef:s,ScrollSeekPlaceholder:c(`ScrollSeekPlaceholder`),TableBodyComponent:c(`TableBody`,`tbody`),TableComponent:c(`Table`,`table`),TableFooterComponent:c(`TableFoot`,`tfoot`),TableHeadComponent:c(`TableHead`,`thead`),TableRowComponent:c(`TableRow`,`tr`),GroupComponent:c(`Group`,`tr`)}}))),n9=({height:e})=>_.jsx(`tr`,{children:_.jsx(`td`,{style:{height:e}})}),r9=({height:e})=>_.jsx(`tr`,{children:_.jsx(`td`,{style:{border:0,height:e,padding:0}})}),i9={overflowAnchor:`none`},a9={position:T5(),zIndex:2,overflowAnchor:`none`},o9=f.memo(function({showTopList:e=!1}){let t=X(`listState`),n=X(`computeItemKey`),r=X(`firstItemIndex`),i=X(`context`),a=X(`isSeeking`),o=X(`fixedHeaderHeight`),s=X(`groupIndices`).length>0,c=X(`itemContent`),l=X(`groupContent`),u=X(`ScrollSeekPlaceholder`)??n9,d=X(`GroupComponent`),p=X(`TableRowComponent`),m=(e?t.topItems:[]).reduce((e,t,n)=>(n===0?e.push(t.size):e.push(e[n-1]+t.size),e),[]);return(e?t.topItems:t.items).map(t=>{let h=t.originalIndex,g=n(h+r,t.data,i),_=e?h===0?0:m[h-1]:0;return a?f.createElement(u,{...p7(u,i),height:t.size,index:t.index,key:g,type:t.type||`item`}):t.type===`group`?f.createElement(d,{...p7(d,i),"data-index":h,"data-item-index":t.index,"data-known-size":t.size,key:g,style:{...a9,top:o}},l(t.index,i)):f.createElement(p,{...p7(p,i),...m7(p,t.data),"data-index":h,"data-item-index":t.index,"data-known-size":t.size,"data-item-group-index":t.groupIndex,key:g,style:e?{...a9,top:o+_}:i9},s?c(t.index,t.groupIndex,t.data,i):c(t.index,t.data,i))})}),s9=f.memo(function(){let e=X(`listState`),t=X(`topItemsIndexes`).length>0,n=f9(`sizeRanges`),r=X(`useWindowScroll`),i=X(`customScrollParent`),a=f9(`windowScrollContainerState`),o=f9(`scrollContainerState`),s=i||r?a:o,c=X(`trackItemSizes`),{callbackRef:l,ref:u}=ib(n,X(`itemSize`),c,s,X(`log`),void 0,i,!1,X(`skipAnimationFrameInResizeObserver`)),[d,p]=f.useState(0);d9(`deviation`,e=>{d!==e&&(u.current.style.marginTop=`${e}px`,p(e))});let m=f9(`deviationCommitted`);ob(()=>{m(d)},[d,m]);let h=X(`EmptyPlaceholder`),g=X(`FillerRow`)??r9,v=X(`TableBodyComponent`),y=X(`paddingTopAddition`),b=X(`statefulTotalCount`),x=X(`context`);if(b===0&&h!=null)return _.jsx(h,{...p7(h,x)});let S=(t?e.topItems:[]).reduce((e,t)=>e+t.size,0),C=e.offsetTop+y+d-S,w=e.offsetBottom,T=C>0?_.jsx(g,{context:x,height:C},`padding-top`):null,E=w>0?_.jsx(g,{context:x,height:w},`padding-bottom`):null;return _.jsxs(v,{"data-testid":`virtuoso-item-list`,ref:l,...p7(v,x),children:[T,t&&_.jsx(o9,{showTopList:!0}),_.jsx(o9,{}),E]})}),c9=({children:e})=>{let t=f.useContext(x5),n=f9(`viewportHeight`),r=f9(`fixedItemHeight`),i=nb(f.useMemo(()=>S3(n,e=>ub(e,`height`)),[n]),!0,X(`skipAnimationFrameInResizeObserver`));return f.useEffect(()=>{t&&(n(t.viewportHeight),r(t.itemHeight))},[t,n,r]),_.jsx(`div`,{"data-viewport-type":`element`,ref:i,style:u7(!1),children:e})},l9=({children:e})=>{let t=f.useContext(x5),n=f9(`windowViewportRect`),r=f9(`fixedItemHeight`),i=X(`customScrollParent`),a=X(`useWindowScroll`),o=db(n,i,X(`skipAnimationFrameInResizeObserver`));return f.useEffect(()=>{t&&(r(t.itemHeight),n({listHeight:0,offsetTop:0,visibleHeight:t.viewportHeight,visibleWidth:100}))},[t,n,r]),_.jsx(`div`,{"data-viewport-type":`window`,ref:o,style:d7(!1,a),children:e})},{Component:u9,useEmitter:d9,useEmitterValue:X,usePublisher:f9}=b5(t9,{optional:{restoreStateFrom:`restoreStateFrom`,context:`context`,followOutput:`followOutput`,firstItemIndex:`firstItemIndex`,itemContent:`itemContent`,groupContent:`groupContent`,fixedHeaderContent:`fixedHeaderContent`,fixedFooterContent:`fixedFooterContent`,overscan:`overscan`,increaseViewportBy:`increaseViewportBy`,minOverscanItemCount:`minOverscanItemCount`,totalCount:`totalCount`,topItemCount:`topItemCount`,initialTopMostItemIndex:`initialTopMostItemIndex`,components:`components`,groupCounts:`groupCounts`,atBottomThreshold:`atBottomThreshold`,atTopThreshold:`atTopThreshold`,computeItemKey:`computeItemKey`,defaultItemHeight:`defaultItemHeight`,fixedGroupHeight:`fixedGroupHeight`,fixedItemHeight:`fixedItemHeight`,itemSize:`itemSize`,scrollSeekConfiguration:`scrollSeekConfiguration`,data:`data`,initialItemCount:`initialItemCount`,initialScrollTop:`initialScrollTop`,alignToBottom:`alignToBottom`,useWindowScroll:`useWindowScroll`,customScrollParent:`customScrollParent`,scrollerRef:`scrollerRef`,logLevel:`logLevel`,skipAnimationFrameInResizeObserver:`skipAnimationFrameInResizeObserver`},methods:{scrollToIndex:`scrollToIndex`,scrollIntoView:`scrollIntoView`,scrollTo:`scrollTo`,scrollBy:`scrollBy`,getState:`getState`},events:{isScrolling:`isScrolling`,endReached:`endReached`,startReached:`startReached`,rangeChanged:`rangeChanged`,atBottomStateChange:`atBottomStateChange`,atTopStateChange:`atTopStateChange`,totalListHeightChanged:`totalListHeightChanged`,itemsRendered:`itemsRendered`,groupIndices:`groupIndices`}},f.memo(function(e){let t=X(`useWindowScroll`),n=X(`customScrollParent`),r=f9(`fixedHeaderHeight`),i=f9(`fixedFooterHeight`),a=X(`fixedHeaderContent`),o=X(`fixedFooterContent`),s=X(`context`),c=nb(f.useMemo(()=>S3(r,e=>ub(e,`height`)),[r]),!0,X(`skipAnimationFrameInResizeObserver`)),l=nb(f.useMemo(()=>S3(i,e=>ub(e,`height`)),[i]),!0,X(`skipAnimationFrameInResizeObserver`)),u=n||t?m9:p9,d=n||t?l9:c9,p=X(`TableComponent`),m=X(`TableHeadComponent`),h=X(`TableFooterComponent`),g=a?_.jsx(m,{ref:c,style:{position:`sticky`,top:0,zIndex:2},...p7(m,s),children:a()},`TableHead`):null,v=o?_.jsx(h,{ref:l,style:{bottom:0,position:`sticky`,zIndex:1},...p7(h,s),children:o()},`TableFoot`):null;return _.jsx(u,{...e,...p7(u,s),children:_.jsx(d,{children:_.jsxs(p,{style:{borderSpacing:0,overflowAnchor:`none`},...p7(p,s),children:[g,_.jsx(s9,{},`TableBody`),v]})})})})),p9=_7({useEmitter:d9,useEmitterValue:X,usePublisher:f9}),m9=v7({useEmitter:d9,useEmitterValue:X,usePublisher:f9}),h9={bottom:0,itemHeight:0,items:[],itemWidth:0,offsetBottom:0,offsetTop:0,top:0},g9={bottom:0,itemHeight:0,items:[{index:0}],itemWidth:0,offsetBottom:0,offsetTop:0,top:0},{ceil:_9,floor:v9,max:y9,min:b9,round:x9}=Math;function S9(e,t,n){return Array.from({length:t-e+1}).map((t,r)=>({data:n===null?null:n[r+e],index:r+e}))}function C9(e,t){return e!==void 0&&e.width===t.width&&e.height===t.height}function w9(e,t){return e!==void 0&&e.column===t.column&&e.row===t.row}function T9(e,t,n){return y9(1,v9((e+n)/(v9(t)+n)))}function E9(e,t,n,r){let{height:i}=n;if(i===void 0||r.length===0)return{bottom:0,top:0};let a=eS(e,t,n,r[0].index);return{bottom:eS(e,t,n,r[r.length-1].index)+i,top:a}}function eS(e,t,n,r){let i=v9(r/T9(e.width,n.width,t.column)),a=i*n.height+y9(0,i-1)*t.row;return a>0?a+t.row:a}var tS=v6(([e,t])=>({...e,...t}),n6(v6(([{increaseViewportBy:e,listBoundary:t,overscan:n,visibleRange:r},{footerHeight:i,headerHeight:a,scrollBy:o,scrollContainerState:s,scrollTo:c,scrollTop:l,smoothScrollTargetReached:u,viewportHeight:d},f,p,{didMount:m,propsReady:h},{customScrollParent:g,useWindowScroll:_,windowScrollBy:v,windowScrollContainerState:y,windowScrollTo:b,windowViewportRect:x},S])=>{let C=K(0),w=K(0),T=K(h9),E=K({height:0,width:0}),D=K({height:0,width:0}),O=q(),ee=q(),te=K(0),k=K(null),ne=K({column:0,row:0}),re=q(),ie=q(),A=K(!1),ae=K(0),oe=K(!0),se=K(!1),ce=K(!1);r6(W(m,G(ae),H(([e,t])=>!sx(t))),()=>{B(oe,!1)}),r6(W(b6(m,oe,D,E,ae,se),H(([e,t,n,r,,i])=>e&&!t&&n.height!==0&&r.height!==0&&!i)),([,,,,e])=>{e===void 0?B(oe,!0):(B(se,!0),ax(1,()=>{B(O,e)}),o6(W(l),()=>{B(t,[0,0]),B(oe,!0)}))}),V(W(ie,H(e=>e!=null&&e.scrollTop>0),u6(0)),w),r6(W(m,G(ie),H(([,e])=>e!=null)),([,e])=>{e&&(B(E,e.viewport),B(D,e.item),B(ne,e.gap),e.scrollTop>0&&(B(A,!0),o6(W(l,f6(1)),e=>{B(A,!1)}),B(c,{top:e.scrollTop})))}),V(W(E,U(({height:e})=>e)),d),V(W(b6(J(E,C9),J(D,C9),J(ne,(e,t)=>e!==void 0&&e.column===t.column&&e.row===t.row),J(l)),U(([e,t,n,r])=>({gap:n,item:t,scrollTop:r,viewport:e}))),re),V(W(b6(J(C),r,J(ne,w9),J(D,C9),J(E,C9),J(k),J(w),J(A),J(oe),J(ae)),H(([,,,,,,,e])=>!e),U(([e,[t,n],r,i,a,o,s,,c,l])=>{let{column:u,row:d}=r,{height:f,width:p}=i,{width:m}=a;if(s===0&&(e===0||m===0))return h9;if(p===0){let t=ox(l,e);return function(e){return{...g9,items:e}}(S9(t,t+Math.max(s-1,0),o))}let h=T9(m,p,u),g,_;c?t===0&&n===0&&s>0?(g=0,_=s-1):(g=h*v9((t+d)/(f+d)),_=h*_9((n+d)/(f+d))-1,_=b9(e-1,y9(_,h-1)),g=b9(_,y9(0,g))):(g=0,_=-1);let v=S9(g,_,o),{bottom:y,top:b}=E9(a,r,i,v),x=_9(e/h);return{bottom:y,itemHeight:f,items:v,itemWidth:p,offsetBottom:x*f+(x-1)*d-y,offsetTop:b,top:b}})),T),V(W(k,H(e=>e!==null),U(e=>e.length)),C),V(W(b6(E,D,T,ne),H(([e,t,{items:n}])=>n.length>0&&t.height!==0&&e.height!==0),U(([e,t,{items:n},r])=>{let{bottom:i,top:a}=E9(e,r,t,n);return[a,i]}),l6(s8)),t);let le=K(!1);V(W(l,G(le),U(([e,t])=>t||e!==0)),le);let ue=g6(W(b6(T,C),H(([{items:e},t])=>{let n=a6(k);return e.length>0&&(n===null||n.length===t)}),G(le),H(([[e,t],n])=>{let r=e.items[e.items.length-1].index===t-1;return(n||e.bottom>0&&e.itemHeight>0&&e.offsetBottom===0&&e.items.length===t)&&r}),U(([[,e]])=>[e-1,a6(k)]),l6(s8),U(([e])=>e))),de=g6(W(J(T),H(({items:e})=>e.length>0&&e[0].index===0),u6(0),l6())),fe=g6(W(J(T),G(A),H(([{items:e},t])=>e.length>0&&!t),U(([{items:e}])=>({endIndex:e[e.length-1].index,startIndex:e[0].index})),l6(o8),p6(0)));V(fe,p.scrollSeekRangeChanged),V(W(O,G(E,D,C,ne),U(([e,t,n,r,i])=>{let a=rx(e),{align:o,behavior:s,offset:c}=a,l=a.index;l===`LAST`&&(l=r-1),l=y9(0,b9(r-1,l));let u=eS(t,i,n,l);return o===`end`?u=x9(u-t.height+n.height):o===`center`&&(u=x9(u-t.height/2+n.height/2)),c!==void 0&&c!==0&&(u+=c),{behavior:s,top:u}})),c);let pe=h6(W(T,U(e=>e.offsetBottom+e.bottom)),0);return V(W(x,U(e=>({height:e.visibleHeight,width:e.visibleWidth}))),E),{customScrollParent:g,data:k,deviation:te,footerHeight:i,gap:ne,headerHeight:a,increaseViewportBy:e,initialItemCount:w,itemDimensions:D,overscan:n,restoreStateFrom:ie,scrollBy:o,scrollContainerState:s,scrollHeight:ee,scrollTo:c,scrollToIndex:O,scrollTop:l,smoothScrollTargetReached:u,totalCount:C,useWindowScroll:_,viewportDimensions:E,windowScrollBy:v,windowScrollContainerState:y,windowScrollTo:b,windowViewportRect:x,...p,gridState:T,horizontalDirection:ce,initialTopMostItemIndex:ae,totalListHeight:pe,...f,endReached:ue,propsReady:h,rangeChanged:fe,startReached:de,stateChanged:re,stateRestoreInProgress:A,...S}},n6(xx,fb,hx,d5,tx,f5,T6)),v6(()=>{let e=K(e=>`Item ${e}`),t=K({}),n=K(null),r=K(`virtuoso-grid-item`),i=K(`virtuoso-grid-list`),a=K(t7),o=K(`div`),s=K(E3),c=(e,n=null)=>h6(W(t,U(t=>t[e]),l6()),n),l=K(!1),u=K(!1);return V(J(u),l),{components:t,computeItemKey:a,context:n,FooterComponent:c(`Footer`),HeaderComponent:c(`Header`),headerFooterTag:o,itemClassName:r,ItemComponent:c(`Item`,`div`),itemContent:e,listClassName:i,ListComponent:c(`List`,`div`),readyStateChanged:l,reportReadyState:u,ScrollerComponent:c(`Scroller`,`div`),scrollerRef:s,ScrollSeekPlaceholder:c(`ScrollSeekPlaceholder`,`div`)}}))),nS=f.memo(function(){let e=lS(`gridState`),t=lS(`listClassName`),n=lS(`itemClassName`),r=lS(`itemContent`),i=lS(`computeItemKey`),a=lS(`isSeeking`),o=uS(`scrollHeight`),s=lS(`ItemComponent`),c=lS(`ListComponent`),l=lS(`ScrollSeekPlaceholder`),u=lS(`context`),d=uS(`itemDimensions`),p=uS(`gap`),m=lS(`log`),h=lS(`stateRestoreInProgress`),g=uS(`reportReadyState`),v=nb(f.useMemo(()=>e=>{let t=e.parentElement.parentElement.scrollHeight;o(t);let n=e.firstChild;n!==null&&d({height:lb(n,`height`),width:lb(n,`width`)}),p({column:pS(`column-gap`,getComputedStyle(e).columnGap,m),row:pS(`row-gap`,getComputedStyle(e).rowGap,m)})},[o,d,p,m]),!0,!1);return ob(()=>{e.itemHeight>0&&e.itemWidth>0&&g(!0)},[e]),h?null:_.jsx(c,{className:t,ref:v,...p7(c,u),"data-testid":`virtuoso-item-list`,style:{paddingBottom:e.offsetBottom,paddingTop:e.offsetTop},children:e.items.map(t=>{let o=i(t.index,t.data,u);return a?_.jsx(l,{...p7(l,u),height:e.itemHeight,index:t.index,width:e.itemWidth},o):f.createElement(s,{...p7(s,u),className:n,"data-index":t.index,key:o},r(t.index,t.data,u))})})}),rS=f.memo(function(){let e=lS(`HeaderComponent`),t=uS(`headerHeight`),n=lS(`headerFooterTag`),r=nb(f.useMemo(()=>e=>{t(ub(e,`height`))},[t]),!0,!1),i=lS(`context`);return e==null?null:_.jsx(n,{ref:r,children:_.jsx(e,{...p7(e,i)})})}),iS=f.memo(function(){let e=lS(`FooterComponent`),t=uS(`footerHeight`),n=lS(`headerFooterTag`),r=nb(f.useMemo(()=>e=>{t(ub(e,`height`))},[t]),!0,!1),i=lS(`context`);return e==null?null:_.jsx(n,{ref:r,children:_.jsx(e,{...p7(e,i)})})}),aS=({children:e})=>{let t=f.useContext(S5),n=uS(`itemDimensions`),r=uS(`viewportDimensions`),i=nb(f.useMemo(()=>e=>{r({height:lb(e,`height`),width:lb(e,`width`)})},[r]),!0,!1);return f.useEffect(()=>{t&&(r({height:t.viewportHeight,width:t.viewportWidth}),n({height:t.itemHeight,width:t.itemWidth}))},[t,r,n]),_.jsx(`div`,{ref:i,style:u7(!1),children:e})},oS=({children:e})=>{let t=f.useContext(S5),n=uS(`windowViewportRect`),r=uS(`itemDimensions`),i=lS(`customScrollParent`),a=lS(`useWindowScroll`),o=db(n,i,!1);return f.useEffect(()=>{t&&(r({height:t.itemHeight,width:t.itemWidth}),n({listHeight:0,offsetTop:0,visibleHeight:t.viewportHeight,visibleWidth:t.viewportWidth}))},[t,n,r]),_.jsx(`div`,{ref:o,style:d7(!1,a),children:e})},{Component:sS,useEmitter:cS,useEmitterValue:lS,usePublisher:uS}=b5(tS,{optional:{context:`context`,totalCount:`totalCount`,overscan:`overscan`,itemContent:`itemContent`,components:`components`,computeItemKey:`computeItemKey`,data:`data`,initialItemCount:`initialItemCount`,scrollSeekConfiguration:`scrollSeekConfiguration`,headerFooterTag:`headerFooterTag`,listClassName:`listClassName`,itemClassName:`itemClassName`,useWindowScroll:`useWindowScroll`,customScrollParent:`customScrollParent`,scrollerRef:`scrollerRef`,logLevel:`logLevel`,restoreStateFrom:`restoreStateFrom`,initialTopMostItemIndex:`initialTopMostItemIndex`,increaseViewportBy:`increaseViewportBy`},methods:{scrollTo:`scrollTo`,scrollBy:`scrollBy`,scrollToIndex:`scrollToIndex`},events:{isScrolling:`isScrolling`,endReached:`endReached`,startReached:`startReached`,rangeChanged:`rangeChanged`,atBottomStateChange:`atBottomStateChange`,atTopStateChange:`atTopStateChange`,stateChanged:`stateChanged`,readyStateChanged:`readyStateChanged`}},f.memo(function({...e}){let t=lS(`useWindowScroll`),n=lS(`customScrollParent`),r=n||t?fS:dS,i=n||t?oS:aS,a=lS(`context`);return _.jsx(r,{...e,...p7(r,a),children:_.jsxs(i,{children:[_.jsx(rS,{}),_.jsx(nS,{}),_.jsx(iS,{})]})})})),dS=_7({useEmitter:cS,useEmitterValue:lS,usePublisher:uS}),fS=v7({useEmitter:cS,useEmitterValue:lS,usePublisher:uS});function pS(e,t,n){return t!==`normal`&&t?.endsWith(`px`)!==!0&&n(`${e} was not resolved to pixel value correctly`,t,S6.WARN),t===`normal`?0:parseInt(t??`0`,10)}function mS({list:e,label:t,empty:n,children:r}){let{t:i}=L();return _.jsx(`div`,{className:`panel fill`,children:_.jsx(z,{reading:e,children:a=>a.length?_.jsx(e9,{role:`group`,"aria-label":t,data:a,computeItemKey:(e,t)=>t.id,itemContent:(e,t)=>r(t),endReached:e.loadMore,increaseViewportBy:400,initialScrollTop:e.place.get().scrollTop,onScroll:gS(e)}):_.jsx(o4,{children:e.loadMore?_.jsx(`button`,{onClick:e.loadMore,children:i(`action.more`)}):n})})})}function hS({list:e,empty:t,children:n}){let{place:r}=e,i=f.useCallback(e=>e?.parentElement?.scrollTo({top:r.get().scrollTop}),[r]);return _.jsx(`div`,{className:`fill`,onScroll:gS(e),children:_.jsx(l4,{paged:e,empty:t,children:e=>_.jsx(`ul`,{className:`tiles`,ref:i,children:e.map(e=>_.jsx(`li`,{className:`tile`,children:n(e)},e.id))})})})}function gS({place:e}){return({currentTarget:{scrollTop:t}})=>{e.set({...e.get(),scrollTop:t})}}var _S={query:cl,pageOf:e=>e.cases,subscription:ll,timeOf:({latest:e})=>e.createdAt},vS={query:dl,pageOf:({node:e})=>e?.__typename===`Case`?e.versions:void 0,subscription:fl,timeOf:e=>e.createdAt};function yS(){let{t:e}=L();return _.jsx(y4,{title:e(`shell.archive`),isFitted:!0,children:_.jsx(hS,{list:f3(_S,{}),empty:e(`archive.none`),children:({name:t,visibility:n,latest:{id:r,version:i,createdAt:a,run:o}})=>{let s=[...o.renders.nodes,...o.outputs.nodes].find(f4);return _.jsxs(_.Fragment,{children:[_.jsx(`span`,{className:`picture`,children:s?_.jsx(h4,{file:s}):_.jsx(cy,{})}),_.jsxs(`h2`,{className:`row nowrap`,children:[_.jsx(j,{className:`clip covering`,to:`/archives/${r}`,title:t,children:t}),_.jsx(b2,{visibility:n})]}),_.jsxs(`small`,{children:[e(`archive.version`,{version:i}),` · `,_.jsx(w2,{at:a})]}),_.jsx(e4,{run:o})]})}})})}var bS=!!(typeof window<`u`&&window.document&&window.document.createElement),xS=Object.defineProperty,SS=(e,t)=>xS(e,`name`,{value:t,configurable:!0});function CS(e,t,{checkForDefaultPrevented:n=!0}={}){return SS(function(r){if(e?.(r),n===!1||!r||!r.defaultPrevented)return t?.(r)},`handleEvent`)}function wS(e){if(!bS)throw Error(`Cannot access document outside of the DOM`);return e?.ownerDocument??document}function TS(e,t=!1){let{activeElement:n}=wS(e);if(!n?.nodeName)return null;if(ES(n)&&n.contentDocument)return TS(n.contentDocument.body,t);if(t){let e=n.getAttribute(`aria-activedescendant`);if(e){let t=wS(n).getElementById(e);if(t)return t}}return n}function ES(e){return e.tagName===`IFRAME`}SS(CS,`composeEventHandlers`),SS(function(e){if(!bS)throw Error(`Cannot access window outside of the DOM`);return e?.ownerDocument?.defaultView??window},`getOwnerWindow`),SS(wS,`getOwnerDocument`),SS(TS,`getActiveElement`),SS(ES,`isFrame`);var eC=Object.defineProperty,tC=(e,t)=>eC(e,`name`,{value:t,configurable:!0});function nC(e,t){if(typeof e==`function`)return e(t);e!=null&&(e.current=t)}function rC(...e){return t=>{let n=!1,r=e.map(e=>{let r=nC(e,t);return!n&&typeof r==`function`&&(n=!0),r});if(n)return()=>{for(let t=0;t<r.length;t++){let n=r[t];typeof n==`function`?n():nC(e[t],null)}}}}function iC(...e){return f.useCallback(rC(...e),e)}tC(nC,`setRef`),tC(rC,`composeRefs`),tC(iC,`useComposedRefs`);var aC=Object.defineProperty,oC=(e,t)=>aC(e,`name`,{value:t,configurable:!0});function sC(e,t=[]){let n=[];function r(t,r){let i=f.createContext(r);i.displayName=t+`Context`;let a=n.length;n=[...n,r];let o=oC(t=>{let{scope:n,children:r,...o}=t,s=n?.[e]?.[a]||i,c=f.useMemo(()=>o,Object.values(o));return _.jsx(s.Provider,{value:c,children:r})},`Provider`);function s(n,o,s={}){let{optional:c=!1}=s,l=o?.[e]?.[a]||i,u=f.useContext(l);if(u)return u;if(r!==void 0)return r;if(!c)throw Error(`\`${n}\` must be used within \`${t}\``)}return o.displayName=t+`Provider`,oC(s,`useContext`),[o,s]}oC(r,`createContext`);let i=oC(()=>{let t=n.map(e=>f.createContext(e));return oC(function(n){let r=n?.[e]||t;return f.useMemo(()=>({[`__scope${e}`]:{...n,[e]:r}}),[n,r])},`useScope`)},`createScope`);return i.scopeName=e,[r,cC(i,...t)]}function cC(...e){let t=e[0];if(e.length===1)return t;let n=oC(()=>{let n=e.map(e=>({useScope:e(),scopeName:e.scopeName}));return oC(function(e){let r=n.reduce((t,{useScope:n,scopeName:r})=>{let i=n(e)[`__scope${r}`];return{...t,...i}},{});return f.useMemo(()=>({[`__scope${t.scopeName}`]:r}),[r])},`useComposedScopes`)},`createScope`);return n.scopeName=t.scopeName,n}oC(function(e,t){let n=f.createContext(t);n.displayName=e+`Context`;let r=oC(e=>{let{children:t,...r}=e,i=f.useMemo(()=>r,Object.values(r));return _.jsx(n.Provider,{value:i,children:t})},`Provider`);function i(r,i={}){let{optional:a=!1}=i,o=f.useContext(n);if(o)return o;if(t!==void 0)return t;if(!a)throw Error(`\`${r}\` must be used within \`${e}\``)}return r.displayName=e+`Provider`,oC(i,`useContext`),[r,i]},`createContext`),oC(sC,`createContextScope`),oC(cC,`composeContextScopes`);var lC=globalThis?.document?f.useLayoutEffect:()=>{},uC=Object.defineProperty,dC=(e,t)=>uC(e,`name`,{value:t,configurable:!0}),fC=f.useId,pC=0;function mC(e){let t=fC();return e||`radix-${t}`}function hC(e){let[t,n]=f.useState(void 0);return lC(()=>{e||n(e=>e??String(pC++))},[e]),e||(t?`radix-${t}`:``)}dC(mC,`useIdModern`),dC(hC,`useIdLegacy`);var gC=typeof fC==`function`?mC:hC,_C=Object.defineProperty,vC=f.useEffectEvent,yC=f.useInsertionEffect;function bC(e){if(typeof vC==`function`)return vC(e);let t=f.useRef(()=>{throw Error(`Cannot call an event handler while rendering.`)});return typeof yC==`function`?yC(()=>{t.current=e}):lC(()=>{t.current=e}),f.useMemo(()=>((...e)=>t.current?.(...e)),[])}((e,t)=>_C(e,`name`,{value:t,configurable:!0}))(bC,`useEffectEvent`);var xC=Object.defineProperty,SC=(e,t)=>xC(e,`name`,{value:t,configurable:!0}),CC=f.useInsertionEffect||lC;function wC({prop:e,defaultProp:t,onChange:n=SC(()=>{},`onChange`),caller:r}){let[i,a,o]=TC({defaultProp:t,onChange:n}),s=e!==void 0;return[s?e:i,f.useCallback(t=>{if(s){let n=EC(t)?t(e):t;n!==e&&o.current?.(n)}else a(t)},[s,e,a,o])]}function TC({defaultProp:e,onChange:t}){let[n,r]=f.useState(e),i=f.useRef(n),a=f.useRef(t);return CC(()=>{a.current=t},[t]),f.useEffect(()=>{i.current!==n&&(a.current?.(n),i.current=n)},[n,i]),[n,r,a]}function EC(e){return typeof e==`function`}SC(wC,`useControllableState`),SC(TC,`useUncontrolledState`),SC(EC,`isFunction`);var ew=Symbol(`RADIX:SYNC_STATE`);SC(function(e,t,n,r){let{prop:i,defaultProp:a,onChange:o,caller:s}=t,c=i!==void 0,l=bC(o),u=[{...n,state:a}];r&&u.push(r);let[d,p]=f.useReducer((t,n)=>{if(n.type===ew)return{...t,state:n.state};let r=e(t,n);return c&&!Object.is(r.state,t.state)&&l(r.state),r},...u),m=d.state,h=f.useRef(m);f.useEffect(()=>{h.current!==m&&(h.current=m,c||l(m))},[m,h,c]);let g=f.useMemo(()=>i===void 0?d:{...d,state:i},[d,i]);return f.useEffect(()=>{c&&!Object.is(i,d.state)&&p({type:ew,state:i})},[i,d.state,c]),[g,p]},`useControllableStateReducer`);var tw=Object.defineProperty,nw=(e,t)=>tw(e,`name`,{value:t,configurable:!0});function rw(e){return typeof e==`object`&&!!e&&`then`in e}nw(function(e){return!(!e||{}.toString.call(e)!==`[object Function]`)},`isFunction`),nw(rw,`isPromiseLike`);var iw=Object.defineProperty,aw=(e,t)=>iw(e,`name`,{value:t,configurable:!0}),ow=f.use,sw=Symbol.for(`react.lazy`);function cw(e){return typeof e==`object`&&!!e&&`$$typeof`in e&&e.$$typeof===sw&&`_payload`in e&&rw(e._payload)}function lw(e){let t=e;for(;cw(t)&&typeof ow==`function`;)t=ow(t._payload);return t}aw(cw,`isLazyComponent`),aw(lw,`useUnwrappedLazy`);var uw=Object.defineProperty,dw=(e,t)=>uw(e,`name`,{value:t,configurable:!0}),fw=f.use;function pw(e){let t=f.forwardRef((t,n)=>{let{children:r,...i}=t,a=null,o=!1,s=[];r=lw(r),f.Children.forEach(r,e=>{if(vw(e)){o=!0;let t=`child`in e.props?e.props.child:e.props.children;for(;cw(t)&&typeof fw==`function`;)t=fw(t._payload);a=hw(e,t),s.push(a?.props?.children)}else s.push(e)}),a?a=f.cloneElement(a,void 0,s):!o&&f.Children.count(r)===1&&f.isValidElement(r)&&(a=r);let c=a?_w(a):void 0,l=iC(n,c);if(!a){if(r||r===0)throw Error(o?xw(e):bw(e));return r}let u=gw(i,a.props??{});return a.type!==f.Fragment&&(u.ref=n?l:c),f.cloneElement(a,u)});return t.displayName=`${e}.Slot`,t}dw(pw,`createSlot`);var mw=Symbol.for(`radix.slottable`);dw(function(e){let t=dw(e=>`child`in e?e.children(e.child):e.children,`Slottable`);return t.displayName=`${e}.Slottable`,t.__radixId=mw,t},`createSlottable`);var hw=dw((e,t)=>`child`in e.props?f.isValidElement(t)?f.cloneElement(t,void 0,e.props.children(t.props.children)):null:f.isValidElement(t)?t:null,`getSlottableElementFromSlottable`);function gw(e,t){let n={...t};for(let r in t){let i=e[r],a=t[r];/^on[A-Z]/.test(r)?i&&a?n[r]=(...e)=>{let t=a(...e);return i(...e),t}:i&&(n[r]=i):r===`style`?n[r]={...i,...a}:r===`className`?n[r]=[i,a].filter(Boolean).join(` `):r===`aria-describedby`&&(n[r]=yw(a,i))}return{...e,...n}}function _w(e){let t=Object.getOwnPropertyDescriptor(e.props,`ref`)?.get,n=t&&`isReactWarning`in t&&t.isReactWarning;return n?e.ref:(t=Object.getOwnPropertyDescriptor(e,`ref`)?.get,(n=t&&`isReactWarning`in t&&t.isReactWarning)?e.props.ref:e.props.ref||e.ref)}function vw(e){return f.isValidElement(e)&&typeof e.type==`function`&&`__radixId`in e.type&&e.type.__radixId===mw}function yw(...e){let t=new Set;for(let n of e)if(typeof n==`string`)for(let e of String(n).trim().split(/\s+/))e&&t.add(e);return t.size>0?Array.from(t).join(` `):void 0}dw(gw,`mergeProps`),dw(_w,`getElementRef`),dw(vw,`isSlottable`),dw(yw,`concatAriaDescribedby`);var bw=dw(e=>`${e} failed to slot onto its children. Expected a single React element child or \`Slottable\`.`,`createSlotError`),xw=dw(e=>`${e} failed to slot onto its \`Slottable\`. Expected \`Slottable\` to receive a single React element child.`,`createSlottableError`),Sw=Object.defineProperty,Cw=[`a`,`button`,`div`,`form`,`h2`,`h3`,`img`,`input`,`label`,`li`,`nav`,`ol`,`p`,`select`,`span`,`svg`,`ul`].reduce((e,t)=>{let n=pw(`Primitive.${t}`),r=f.forwardRef((e,r)=>{let{asChild:i,...a}=e,o=i?n:t;return typeof window<`u`&&(window[Symbol.for(`radix-ui`)]=!0),_.jsx(o,{...a,ref:r})});return r.displayName=`Primitive.${t}`,{...e,[t]:r}},{});function ww(e,t){e&&h3.flushSync(()=>e.dispatchEvent(t))}((e,t)=>Sw(e,`name`,{value:t,configurable:!0}))(ww,`dispatchDiscreteCustomEvent`);var Tw=Object.defineProperty,Ew=f.useInsertionEffect;function eT(e){let t=f.useRef(e);return typeof Ew==`function`?Ew(()=>{t.current=e}):lC(()=>{t.current=e}),f.useMemo(()=>((...e)=>t.current?.(...e)),[])}((e,t)=>Tw(e,`name`,{value:t,configurable:!0}))(eT,`useCallbackRef`);var tT=Object.defineProperty,nT=(e,t)=>tT(e,`name`,{value:t,configurable:!0}),rT=`dismissableLayer.update`,iT=`dismissableLayer.pointerDownOutside`,aT=`dismissableLayer.focusOutside`,oT,sT=f.createContext({layers:new Set,layersWithOutsidePointerEventsDisabled:new Set,branches:new Set,dismissableSurfaces:new Set,parentLayerRefs:new WeakMap}),cT=f.createContext(null),lT=f.forwardRef(nT(function(e,t){let{disableOutsidePointerEvents:n=!1,deferPointerDownOutside:r=!1,onEscapeKeyDown:i,onPointerDownOutside:a,onFocusOutside:o,onInteractOutside:s,onDismiss:c,...l}=e,u=f.useContext(sT),d=f.useContext(cT),[p,m]=f.useState(null),h=f.useRef(null),g=p?.ownerDocument??globalThis?.document,[,v]=f.useState({}),y=iC(t,m,h),b=Array.from(u.layers),x=Math.max(-1,...Array.from(u.layersWithOutsidePointerEventsDisabled,e=>b.indexOf(e))),S=p?b.indexOf(p):-1,C=u.layersWithOutsidePointerEventsDisabled.size>0||n,w=S>=x,T=f.useRef(!1),E=hT(e=>{a?.(e),s?.(e),e.defaultPrevented||c?.()},{ownerDocument:g,deferPointerDownOutside:r,isDeferredPointerDownOutsideRef:T,dismissableSurfaces:u.dismissableSurfaces,shouldHandlePointerDownOutside:f.useCallback(e=>{if(!(e instanceof Node))return!1;let t=[...u.branches].some(t=>t.contains(e));return w&&!t},[u.branches,w])}),D=f.useRef(!0);f.useEffect(()=>{D.current=!0;let e=window.setTimeout(()=>{D.current=!1},0);return()=>window.clearTimeout(e)},[]);let O=gT(e=>{if(r&&T.current)return;let t=e.target;[...u.branches].some(e=>e.contains(t))||D.current&&dT(u.parentLayerRefs,d,t)||(o?.(e),s?.(e),e.defaultPrevented||c?.())},g),ee=p?S===b.length-1:!1,te=eT(e=>{e.key===`Escape`&&(e.isComposing||e.keyCode===229||(i?.(e),!e.defaultPrevented&&c&&(e.preventDefault(),c())))});return f.useEffect(()=>{if(ee)return g.addEventListener(`keydown`,te,{capture:!0}),()=>g.removeEventListener(`keydown`,te,{capture:!0})},[g,ee,te]),f.useEffect(()=>{if(p)return n&&(u.layersWithOutsidePointerEventsDisabled.size===0&&(oT=g.body.style.pointerEvents,g.body.style.pointerEvents=`none`),u.layersWithOutsidePointerEventsDisabled.add(p)),uT(u,p,d),_T(),()=>{n&&(u.layersWithOutsidePointerEventsDisabled.delete(p),u.layersWithOutsidePointerEventsDisabled.size===0&&(g.body.style.pointerEvents=oT))}},[p,g,n,u,d]),f.useEffect(()=>()=>{p&&(u.layers.delete(p),u.layersWithOutsidePointerEventsDisabled.delete(p),u.parentLayerRefs.delete(p),_T())},[p,u]),f.useEffect(()=>{let e=nT(()=>v({}),`handleUpdate`);return document.addEventListener(rT,e),()=>document.removeEventListener(rT,e)},[]),_.jsx(cT.Provider,{value:h,children:_.jsx(Cw.div,{...l,ref:y,style:{pointerEvents:C?w?`auto`:`none`:void 0,...e.style},onFocusCapture:CS(e.onFocusCapture,O.onFocusCapture),onBlurCapture:CS(e.onBlurCapture,O.onBlurCapture),onPointerDownCapture:CS(e.onPointerDownCapture,E.onPointerDownCapture)})})},`DismissableLayer`));function uT(e,t,n){if(n&&e.parentLayerRefs.set(t,n),e.layers.has(t))return;let r=[...e.layers],i=r.findIndex(n=>fT(e.parentLayerRefs,n,t));if(i===-1)e.layers.add(t);else{r.splice(i,0,t),e.layers.clear();for(let t of r)e.layers.add(t)}}function dT(e,t,n){let r=t?.current;for(;r;){if(r.contains(n))return!0;r=e.get(r)?.current}return!1}function fT(e,t,n){let r=e.get(t)?.current;for(;r;){if(r===n)return!0;r=e.get(r)?.current}return!1}nT(uT,`addLayer`),nT(dT,`isInsideAncestorLayer`),nT(fT,`isNestedLayer`);var pT=nT(()=>{},`NOOP_CLICK_LISTENER_FOR_IOS_SAFARI_TAPS`);nT(function(){let e=f.useContext(sT),[t,n]=f.useState(null);return f.useEffect(()=>{if(t)return e.dismissableSurfaces.add(t),t.addEventListener(`click`,pT),()=>{e.dismissableSurfaces.delete(t),t.removeEventListener(`click`,pT)}},[t,e.dismissableSurfaces]),n},`useDismissableLayerSurface`);var mT=nT(()=>!0,`IS_TRUE`);function hT(e,t){let{ownerDocument:n=globalThis?.document,deferPointerDownOutside:r=!1,isDeferredPointerDownOutsideRef:i,dismissableSurfaces:a,shouldHandlePointerDownOutside:o=mT}=t,s=eT(e),c=f.useRef(!1),l=f.useRef(!1),u=f.useRef(new Map),d=f.useRef(e=>{});return f.useEffect(()=>{let e=!0,t=new Set;function f(){l.current=!1,i.current=!1,u.current.clear()}function p(){return Array.from(u.current.values()).some(Boolean)}function m(e){if(!l.current)return;let n=e.target;if(n instanceof Node&&[...a].some(e=>e.contains(n))||u.current.set(e.type,!0),e.type===`click`){let n=window.setTimeout(()=>{t.delete(n),l.current&&d.current(e)},0);t.add(n)}}function h(e){l.current&&u.current.set(e.type,!1)}nT(f,`resetOutsideInteraction`),nT(p,`isOutsideInteractionIntercepted`),nT(m,`handleInteractionCapture`),nT(h,`handleInteractionBubble`);let g=nT(t=>{if(t.target&&!c.current){let a=function(){n.removeEventListener(`click`,d.current);let e=p();f(),e||vT(iT,s,m,{discrete:!0})};if(nT(a,`handleAndDispatchPointerDownOutsideEvent`),!o(t.target)){n.removeEventListener(`click`,d.current),f(),c.current=!1;return}let m={originalEvent:t};l.current=!0,i.current=r&&t.button===0,u.current.clear(),!r||t.button!==0?a():(n.removeEventListener(`click`,d.current),d.current=t=>{t.isTrusted?a():queueMicrotask(()=>{e&&l.current&&a()})},n.addEventListener(`click`,d.current,{once:!0}))}else n.removeEventListener(`click`,d.current),f();c.current=!1},`handlePointerDown`),_=[`pointerup`,`mousedown`,`mouseup`,`touchstart`,`touchend`,`click`];for(let e of _)n.addEventListener(e,m,!0),n.addEventListener(e,h);let v=window.setTimeout(()=>{t.delete(v),n.addEventListener(`pointerdown`,g)},0);return t.add(v),()=>{e=!1,f();for(let e of t)window.clearTimeout(e);n.removeEventListener(`pointerdown`,g),n.removeEventListener(`click`,d.current);for(let e of _)n.removeEventListener(e,m,!0),n.removeEventListener(e,h)}},[n,s,r,i,a,o]),{onPointerDownCapture:nT(()=>c.current=!0,`onPointerDownCapture`)}}function gT(e,t=globalThis?.document){let n=eT(e),r=f.useRef(!1),i=f.useRef(null);return f.useEffect(()=>{let e=t.defaultView,a,o=nT(e=>{e.target&&!r.current&&e.target!==i.current&&vT(aT,n,{originalEvent:e},{discrete:!1})},`handleFocus`);if(t.addEventListener(`focusin`,o),!e)return()=>{t.removeEventListener(`focusin`,o),i.current=null};let s=nT(()=>{a!==void 0&&(e.clearTimeout(a),a=void 0),i.current=t.activeElement},`handleWindowBlur`),c=nT(()=>{a!==void 0&&e.clearTimeout(a),a=e.setTimeout(()=>{i.current=null,a=void 0},0)},`handleWindowFocus`);return e.addEventListener(`blur`,s),e.addEventListener(`focus`,c),()=>{t.removeEventListener(`focusin`,o),e.removeEventListener(`blur`,s),e.removeEventListener(`focus`,c),a!==void 0&&e.clearTimeout(a),i.current=null}},[t,n]),{onFocusCapture:nT(()=>r.current=!0,`onFocusCapture`),onBlurCapture:nT(()=>r.current=!1,`onBlurCapture`)}}function _T(){let e=new CustomEvent(rT);document.dispatchEvent(e)}function vT(e,t,n,{discrete:r}){let i=n.originalEvent.target,a=new CustomEvent(e,{bubbles:!1,cancelable:!0,detail:n});t&&i.addEventListener(e,t,{once:!0}),r?ww(i,a):i.dispatchEvent(a)}nT(hT,`usePointerDownOutside`),nT(gT,`useFocusOutside`),nT(_T,`dispatchUpdate`),nT(vT,`handleAndDispatchCustomEvent`);var yT=Object.defineProperty,bT=(e,t)=>yT(e,`name`,{value:t,configurable:!0}),xT=`focusScope.autoFocusOnMount`,ST=`focusScope.autoFocusOnUnmount`,CT={bubbles:!1,cancelable:!0},wT=f.createContext(null);wT.displayName=`ParentFocusScopeContext`;var TT=f.forwardRef(bT(function(e,t){let{loop:n=!1,trapped:r=!1,branches:i,onMountAutoFocus:a,onUnmountAutoFocus:o,...s}=e,[c,l]=f.useState(null),u=eT(a),d=eT(o),p=f.useRef(null),m=iC(t,l),h=f.useRef(i);f.useEffect(()=>{h.current=i});let g=f.useCallback(e=>{if(!e)return!1;if(c?.contains(e))return!0;let t=h.current;return t?t.some(t=>t.contains(e)):!1},[c]),v=f.useRef({paused:!1,pause(){this.paused=!0},resume(){this.paused=!1}}).current,y=f.useContext(wT),b=f.useRef({isMounted:!1,pendingNestedMounts:new Set}).current;f.useEffect(()=>{if(!r)return;let e=!1;function t(){if(!e){e=!0;try{cE(p.current,{select:!0})}finally{e=!1}}}function n(e){if(v.paused||!c)return;let n=e.target;g(n)?p.current=n:t()}function i(e){if(v.paused||!c)return;let n=e.relatedTarget;n!==null&&(g(n)||t())}function a(e){if(document.activeElement===document.body&&!g(p.current)){for(let t of e)if(t.removedNodes.length>0){cE(c);return}}}bT(t,`restoreFocus`),bT(n,`handleFocusIn`),bT(i,`handleFocusOut`),bT(a,`handleMutations`),document.addEventListener(`focusin`,n),document.addEventListener(`focusout`,i);let o=new MutationObserver(a);return c&&o.observe(c,{childList:!0,subtree:!0}),()=>{document.removeEventListener(`focusin`,n),document.removeEventListener(`focusout`,i),o.disconnect()}},[r,c,v.paused,g]),f.useEffect(()=>{let e;function t(t){let r=t?t.focusedElementBeforeMount:document.activeElement;c&&(e=n(c,r,!!t)),b.isMounted=!0;for(let e of b.pendingNestedMounts)e({focusedElementBeforeMount:r});b.pendingNestedMounts.clear()}function n(e,t,n){lE.add(v);let r=document.activeElement,i=e.contains(t),a=e.contains(r)?t:r;if(!i){let t=new CustomEvent(xT,CT);e.addEventListener(xT,u),e.dispatchEvent(t),t.defaultPrevented||(nE(fE(iE(e)),{select:!0}),document.activeElement===r&&!e.contains(r)&&cE(e))}let o=e.ownerDocument,s;if(n&&!g(o.activeElement)){lE.remove(v),v.pause();let e=bT(()=>{s?.(),v.resume(),lE.add(v)},`activate`),t=bT(t=>{g(t.relatedTarget)&&e()},`handleFocusOut`),n=bT(t=>{g(t.target)&&e()},`handleFocusIn`);o.addEventListener(`focusout`,t,{capture:!0}),o.addEventListener(`focusin`,n,{capture:!0}),s=bT(()=>{o.removeEventListener(`focusout`,t,{capture:!0}),o.removeEventListener(`focusin`,n,{capture:!0}),s=void 0},`stopWaitingForFocus`)}return()=>{s?.(),e.removeEventListener(xT,u);let t=CustomEvent;setTimeout(()=>{let n=new t(ST,CT);e.addEventListener(ST,d),e.dispatchEvent(n),n.defaultPrevented||cE(a??o.body,{select:!0}),e.removeEventListener(ST,d),lE.remove(v)},0)}}return bT(t,`mount`),bT(n,`mountFocusScope`),y&&!y.isMounted?y.pendingNestedMounts.add(t):t(),()=>{y?.pendingNestedMounts.delete(t),b.isMounted=!1,e?.()}},[c,u,d,v,b,y,g]);let x=f.useCallback(e=>{if(!n&&!r||v.paused||e.nativeEvent.isComposing||e.keyCode===229)return;let t=e.key===`Tab`&&!e.altKey&&!e.ctrlKey&&!e.metaKey,i=document.activeElement;if(t&&i){let t=e.currentTarget,[r,a]=rE(t);r&&a?!e.shiftKey&&i===a?(e.preventDefault(),n&&cE(r,{select:!0})):e.shiftKey&&i===r&&(e.preventDefault(),n&&cE(a,{select:!0})):i===t&&e.preventDefault()}},[n,r,v.paused]);return _.jsx(wT.Provider,{value:b,children:_.jsx(Cw.div,{tabIndex:-1,...s,ref:m,onKeyDown:x})})},`FocusScope`)),ET=f.createContext(null);function eE({registry:e,children:t}){return e?_.jsx(ET.Provider,{value:e,children:t}):t}function tE(){let[e,t]=f.useState([]);return{nodes:e,registry:f.useMemo(()=>({add:bT(e=>t(t=>t.includes(e)?t:[...t,e]),`add`),remove:bT(e=>t(t=>t.filter(t=>t!==e)),`remove`)}),[])}}function nE(e,{select:t=!1}={}){let n=document.activeElement;for(let r of e)if(cE(r,{select:t}),document.activeElement!==n)return}function rE(e){let t=iE(e);return[aE(t,e),aE(t.reverse(),e)]}function iE(e){let t=[],n=e.ownerDocument.createTreeWalker(e,NodeFilter.SHOW_ELEMENT,{acceptNode:bT(e=>{let t=e.tagName===`INPUT`&&e.type===`hidden`;return e.disabled||e.hidden||t?NodeFilter.FILTER_SKIP:e.tabIndex>=0?NodeFilter.FILTER_ACCEPT:NodeFilter.FILTER_SKIP},`acceptNode`)});for(;n.nextNode();)t.push(n.currentNode);return t}function aE(e,t){let n=typeof t.checkVisibility==`function`&&t.checkVisibility({checkVisibilityCSS:!0});for(let r of e)if(!(n?!r.checkVisibility({checkVisibilityCSS:!0}):oE(r,{upTo:t})))return r}function oE(e,{upTo:t}){if(getComputedStyle(e).visibility===`hidden`)return!0;for(;e;){if(t!==void 0&&e===t)return!1;if(getComputedStyle(e).display===`none`)return!0;e=e.parentElement}return!1}function sE(e){return e.tagName===`INPUT`&&typeof e.select==`function`}function cE(e,{select:t=!1}={}){if(e&&e.focus){let n=(e.ownerDocument??document).activeElement;e.focus({preventScroll:!0}),e!==n&&sE(e)&&t&&e.select()}}bT(eE,`FocusScopeBranchProvider`),bT(tE,`useFocusScopeBranchRegistry`),bT(function(e){let t=f.useContext(ET);f.useEffect(()=>{if(e&&t)return t.add(e),()=>t.remove(e)},[e,t])},`useFocusScopeBranch`),bT(nE,`focusFirst`),bT(rE,`getTabbableEdges`),bT(iE,`getTabbableCandidates`),bT(aE,`findVisible`),bT(oE,`isHidden`),bT(sE,`isSelectableInput`),bT(cE,`focus`);var lE=uE();function uE(){let e=[];return{add(t){let n=e[0];t!==n&&n?.pause(),e=dE(e,t),e.unshift(t)},remove(t){e=dE(e,t),e[0]?.resume()}}}function dE(e,t){let n=[...e],r=n.indexOf(t);return r!==-1&&n.splice(r,1),n}function fE(e){return e.filter(e=>e.tagName!==`A`)}bT(uE,`createFocusScopesStack`),bT(dE,`arrayRemove`),bT(fE,`removeLinks`);var pE=Object.defineProperty,mE=(e,t)=>pE(e,`name`,{value:t,configurable:!0}),hE=f.createContext(null),gE=f.forwardRef(mE(function(e,t){let{container:n,...r}=e,i=f.useContext(hE),a=f.useContext(_E),o=f.useRef(null),s=iC(t,f.useCallback(e=>{o.current?.(),o.current=e&&a?a.register(e):null},[a]));if(!TE())return null;let c=n||i||globalThis?.document?.body||null;return c?h3.createPortal(_.jsx(Cw.div,{...r,ref:s}),c):null},`Portal`)),_E=f.createContext(null);function vE({registry:e,children:t}){return _.jsx(_E.Provider,{value:e,children:t})}function yE(){let e=f.useContext(_E),[t]=f.useState(()=>{let t=new Set,n=new Set;return{elements:t,register(r){t.add(r);for(let e of n)bE(e,r);let i=e?.register(r);return()=>{t.delete(r);for(let{cleanups:e}of n)e.get(r)?.(),e.delete(r);i?.()}},subscribe(e){let r={listener:e,cleanups:new Map};n.add(r);for(let e of t)bE(r,e);return()=>{n.delete(r)}}}});return t}function bE(e,t){let n=e.listener(t);n&&e.cleanups.set(t,n)}mE(vE,`PortalRegistryProvider`),mE(yE,`usePortalRegistry`),mE(bE,`notifySubscription`);var xE=f.useSyncExternalStore;function SE(){return()=>{}}function CE(){return xE(SE,()=>!0,()=>!1)}function wE(){let[e,t]=f.useState(!1);return lC(()=>t(!0),[]),e}mE(SE,`subscribe`),mE(CE,`useIsHydratedModern`),mE(wE,`useIsHydratedLegacy`);var TE=typeof xE==`function`?CE:wE,EE=Object.defineProperty,eD=(e,t)=>EE(e,`name`,{value:t,configurable:!0});function tD(e,t){let[n,r]=f.useState(e),i=f.useRef(n);return[n,f.useCallback(e=>{let n=t[i.current][e];n!==void 0&&(i.current=n,r(n))},[t])]}eD(tD,`useStateMachine`);var nD=eD(e=>{let{present:t,children:n}=e,r=iD(t),i=typeof n==`function`?n({present:r.isPresent}):f.Children.only(n),a=oD(r.ref,cD(i));return typeof n==`function`||r.isPresent?f.cloneElement(i,{ref:a}):null},`Presence`),rD={mounted:{UNMOUNT:`unmounted`,ANIMATION_OUT:`unmountSuspended`},unmountSuspended:{MOUNT:`mounted`,ANIMATION_END:`unmounted`},unmounted:{MOUNT:`mounted`}};function iD(e){let[t,n]=f.useState(),r=f.useRef(null),i=f.useRef(e),a=f.useRef(`none`),o=f.useRef(void 0),[s,c]=tD(e?`mounted`:`unmounted`,rD);return f.useEffect(()=>{s===`mounted`?(a.current=o.current??sD(r.current),o.current=void 0):a.current=`none`},[s]),lC(()=>{let t=r.current,n=i.current;if(n!==e){let r=a.current,s=sD(t);e?(o.current=s,c(`MOUNT`)):s===`none`||t?.display===`none`?c(`UNMOUNT`):c(n&&r!==s?`ANIMATION_OUT`:`UNMOUNT`),i.current=e}},[e,c]),lC(()=>{if(t){let e,n=t.ownerDocument.defaultView??window,o=eD(a=>{let o=sD(r.current).includes(CSS.escape(a.animationName));if(a.target===t&&o&&(c(`ANIMATION_END`),!i.current)){let r=t.style.animationFillMode;t.style.animationFillMode=`forwards`,e=n.setTimeout(()=>{t.style.animationFillMode===`forwards`&&(t.style.animationFillMode=r)})}},`handleAnimationEnd`),s=eD(e=>{e.target===t&&(a.current=sD(r.current))},`handleAnimationStart`);return t.addEventListener(`animationstart`,s),t.addEventListener(`animationcancel`,o),t.addEventListener(`animationend`,o),()=>{n.clearTimeout(e),t.removeEventListener(`animationstart`,s),t.removeEventListener(`animationcancel`,o),t.removeEventListener(`animationend`,o)}}c(`ANIMATION_END`)},[t,c]),{isPresent:[`mounted`,`unmountSuspended`].includes(s),ref:f.useCallback(e=>{if(e){let t=getComputedStyle(e);r.current=t,o.current=sD(t)}else r.current=null;n(e)},[])}}function aD(e,t){if(typeof e==`function`)return e(t);e!=null&&(e.current=t)}function oD(...e){let t=f.useRef(e);t.current=e;let n=f.useRef([]);return f.useCallback(e=>{if(e===null){let e=n.current;n.current=[];for(let t of e)aD(t,null);return}let r=t.current;n.current=r;let i=!1,a=r.map(t=>{let n=aD(t,e);return!i&&typeof n==`function`&&(i=!0),n});if(i)return()=>{n.current=[];for(let e=0;e<a.length;e++){let t=a[e];typeof t==`function`?t():aD(r[e],null)}}},[])}function sD(e){return e?.animationName||`none`}function cD(e){let t=Object.getOwnPropertyDescriptor(e.props,`ref`)?.get,n=t&&`isReactWarning`in t&&t.isReactWarning;return n?e.ref:(t=Object.getOwnPropertyDescriptor(e,`ref`)?.get,(n=t&&`isReactWarning`in t&&t.isReactWarning)?e.props.ref:e.props.ref||e.ref)}eD(iD,`usePresence`),eD(aD,`setRef`),eD(oD,`useStableComposedRefs`),eD(sD,`getAnimationName`),eD(cD,`getElementRef`);var lD=Object.defineProperty,uD=(e,t)=>lD(e,`name`,{value:t,configurable:!0}),dD=0,fD=null;function pD(){f.useEffect(()=>{fD||={start:mD(),end:mD()};let{start:e,end:t}=fD;return document.body.firstElementChild!==e&&document.body.insertAdjacentElement(`afterbegin`,e),document.body.lastElementChild!==t&&document.body.insertAdjacentElement(`beforeend`,t),dD++,()=>{dD===1&&(fD?.start.remove(),fD?.end.remove(),fD=null),dD=Math.max(0,dD-1)}},[])}function mD(){let e=document.createElement(`span`);return e.setAttribute(`data-radix-focus-guard`,``),e.tabIndex=0,e.style.outline=`none`,e.style.opacity=`0`,e.style.position=`fixed`,e.style.pointerEvents=`none`,e}uD(function(e){return pD(),e.children},`FocusGuards`),uD(pD,`useFocusGuards`),uD(mD,`createFocusGuard`);var hD=Object.defineProperty,Z=(e,t)=>hD(e,`name`,{value:t,configurable:!0}),gD=new WeakMap,_D=new WeakMap,vD=0,yD=new Map,bD=new Set([`link`,`meta`,`noscript`,`script`,`style`,`template`]),xD=`[aria-live], [data-radix-aria-hidden-exclude]`,SD=`radix-aria-hidden-exclude-mount`,CD=`radix-aria-hidden-exclude-unmount`;Z(function(e){hO(e,new Event(SD,{bubbles:!0,composed:!0}))},`notifyExcludedElementMounted`),Z(function(e){hO(e,new Event(CD,{bubbles:!0,composed:!0}))},`notifyExcludedElementUnmounting`);var wD;function TD(){let e=Z((e,t)=>Object.getOwnPropertyDescriptor(e,t).get,`getNativeGetter`);return{nodeType:e(Node.prototype,`nodeType`),parentNode:e(Node.prototype,`parentNode`),parentElement:e(Node.prototype,`parentElement`),isConnected:e(Node.prototype,`isConnected`),contains:Node.prototype.contains,localName:e(Element.prototype,`localName`),firstElementChild:e(Element.prototype,`firstElementChild`),nextElementSibling:e(Element.prototype,`nextElementSibling`),getAttribute:Element.prototype.getAttribute,setAttribute:Element.prototype.setAttribute,removeAttribute:Element.prototype.removeAttribute,querySelectorAll:Element.prototype.querySelectorAll,getElementsByTagName:Element.prototype.getElementsByTagName,addEventListener:EventTarget.prototype.addEventListener,removeEventListener:EventTarget.prototype.removeEventListener,dispatchEvent:EventTarget.prototype.dispatchEvent}}function ED(){return wD??=TD()}function eO(e){return ED().nodeType.call(e)===Node.ELEMENT_NODE}function tO(e){return ED().parentNode.call(e)}function nO(e){return ED().parentElement.call(e)}function rO(e){return ED().isConnected.call(e)}function iO(e,t){return ED().contains.call(e,t)}function aO(e){return ED().localName.call(e)}function oO(e){return eO(e)?ED().firstElementChild.call(e):e.firstElementChild}function sO(e){return ED().nextElementSibling.call(e)}function cO(e,t){return ED().getAttribute.call(e,t)}function lO(e,t,n){ED().setAttribute.call(e,t,n)}function uO(e,t){ED().removeAttribute.call(e,t)}function dO(e,t){return eO(e)?ED().querySelectorAll.call(e,t):e.querySelectorAll(t)}function fO(e){let t=[],n=Z(e=>{`assignedNodes`in e&&typeof e.assignedNodes==`function`&&e.assignedNodes().length>0&&t.push(e)},`addIfRendering`);eO(e)&&aO(e)===`slot`&&n(e);for(let t=oO(e);t!==null;t=sO(t)){aO(t)===`slot`&&n(t);for(let e of ED().getElementsByTagName.call(t,`slot`))n(e)}return t}function pO(e,t,n){ED().addEventListener.call(e,t,n)}function mO(e,t,n){ED().removeEventListener.call(e,t,n)}function hO(e,t){ED().dispatchEvent.call(e,t)}function gO(e){let t=tO(e);return t?ED().nodeType.call(t)===Node.DOCUMENT_FRAGMENT_NODE?t.host?t:null:gO(t):null}function _O(e){return gO(e)?.host??null}function vO(e){return e.composedPath()[0]??e.target}function yO(e){let t=tO(e);return t&&ED().nodeType.call(t)===Node.DOCUMENT_FRAGMENT_NODE?t.host??null:nO(e)}function bO(e,t){if(iO(e,t))return t;let n=_O(t);return n&&iO(e,n)?n:null}function xO(e,t){let n=new Map;for(let r of t){let t=bO(e,r);t&&n.set(r,t)}return n}function SO(e,t,n,r){let i=xO(t,e),a=yD.get(n)??new WeakMap;yD.set(n,a);let o=new Set,s=new WeakSet,c=new Map(i);for(let e of dO(t,xD))c.set(e,e);let l=new Set;for(let[e,t]of i){if(t===e)continue;s.add(t);let n=gO(e);n&&!_(t)&&(l.add(n),m(n))}let u=new Set,d=new Set,f=!1;p(t,c.values());for(let e of l)h(e);return vD++,pO(t,SD,x),pO(t,CD,S),Object.assign(Z(()=>{f=!0,mO(t,SD,x),mO(t,CD,S);for(let e of o)y(e);--vD||(gD=new WeakMap,_D=new WeakMap,yD.clear())},`undo`),{keep(e){return f||C(e),()=>w(e)}});function p(e,t){u=new Set,d=new Set(c.keys());for(let e of t)E(e);D(e),u.clear(),d.clear()}function m(e){s.add(e.host);for(let t of dO(e,xD))c.has(t)||c.set(t,e.host)}function h(e){let t=fO(e);for(let n of c.keys())iO(e,n)&&t.push(n);p(e,t)}function g(e,t){return e!==null&&iO(e,t)&&fO(t).length>0}function _(e){for(let t of c.keys())if(iO(t,e))return!0;return!1}function v(e){let t=cO(e,r),i=r===`inert`?t!==null:t!==null&&t!==`false`,s=(gD.get(e)||0)+1,c=(a.get(e)||0)+1;gD.set(e,s),a.set(e,c),o.add(e),s===1&&i&&_D.set(e,!0),c===1&&lO(e,n,`true`),i||lO(e,r,`true`)}function y(e){let t=gD.get(e)-1,i=a.get(e)-1;gD.set(e,t),a.set(e,i),o.delete(e),t||(_D.has(e)||uO(e,r),_D.delete(e)),i||uO(e,n)}function b(e){for(let[t,n]of c)if(iO(e,t)||n!==t&&iO(e,n))return!0;return!1}function x(e){C(vO(e))}function S(e){w(vO(e))}function C(e){if(c.has(e))return;let n=bO(t,e);if(!n)return;let r=null,i=!1,a=e;for(;a;){if(o.has(a)){r=a;break}s.has(a)&&(i=!0),a=T(a)}if(!r&&!i||(c.set(e,n),n!==e&&s.add(n),!r))return;if(y(r),iO(r,e)){let t=gO(r)!==null;p(r,[e,...t?fO(r):[]]);return}let l=gO(e);l&&m(l),p(r,[n]),l&&h(l)}function w(e){let t=c.get(e);if(!t)return;let n=[],r=T(e);for(;r;)n.push(r),r=T(r);let i=t===e?null:gO(e);queueMicrotask(()=>{if(f||rO(e))return;c.delete(e);for(let[e,t]of c)t!==e&&!rO(e)&&c.delete(e);let r=null;for(let e of n)if(rO(e)){if(b(e)||_(e))break;s.has(e)&&!g(i,e)&&(r=e)}if(!r)return;let a=i!==null&&iO(r,t);for(let e of o)(iO(r,e)||a&&iO(i,e))&&y(e);v(r)})}function T(e){return tO(e)===t?null:yO(e)}function E(e){e&&!u.has(e)&&(u.add(e),E(tO(e)))}function D(e){if(e&&!d.has(e)){s.add(e);for(let t=oO(e);t!==null;t=sO(t))if(!bD.has(aO(t))){if(u.has(t))D(t);else try{v(t)}catch{}}}}}function CO(e,t,n=`data-aria-hidden`){return SO(e,t,n,`aria-hidden`)}function wO(e,t,n=`data-inert-ed`){return SO(e,t,n,`inert`)}function TO(){return typeof HTMLElement<`u`&&HTMLElement.prototype.hasOwnProperty(`inert`)}Z(TD,`getNativeDomMembers`),Z(ED,`getNativeDom`),Z(eO,`isElement`),Z(tO,`getParentNode`),Z(nO,`getParentElement`),Z(rO,`isConnected`),Z(iO,`contains`),Z(aO,`getLocalName`),Z(oO,`getFirstElementChild`),Z(sO,`getNextElementSibling`),Z(cO,`getAttribute`),Z(lO,`setAttribute`),Z(uO,`removeAttribute`),Z(dO,`querySelectorAll`),Z(fO,`getRenderingSlots`),Z(pO,`addEventListener`),Z(mO,`removeEventListener`),Z(hO,`dispatchEvent`),Z(gO,`getContainingShadowRoot`),Z(_O,`unwrapHost`),Z(vO,`getEventTarget`),Z(yO,`getComposedParentElement`),Z(bO,`getCorrectedTarget`),Z(xO,`correctTargets`),Z(SO,`applyAttributeToOthers`),Z(CO,`hideOthers`),Z(wO,`inertOthers`),Z(TO,`supportsInert`),Z(function(e,t,n=`data-suppressed`){return(TO()?wO:CO)(e,t,n)},`suppressOthers`);var EO=Object.defineProperty,ek=(e,t)=>EO(e,`name`,{value:t,configurable:!0}),tk=`Dialog`,[nk,rk]=sC(tk),[ik,ak]=nk(tk),ok=ek(e=>{let{__scopeDialog:t,children:n,open:r,defaultOpen:i,onOpenChange:a,modal:o=!0}=e,s=f.useRef(null),c=f.useRef(null),{nodes:l,registry:u}=tE(),[d,p]=wC({prop:r,defaultProp:i??!1,onChange:a,caller:tk}),m=gC(),h=gC(),[g,v]=f.useState(m),[y,b]=f.useState(h),[x,S]=f.useState(()=>new Set),[C,w]=f.useState(0);return _.jsx(ik,{scope:t,triggerRef:s,contentRef:c,contentId:y||h,setContentId:b,titleId:g||m,setTitleId:v,descriptionIds:x,setDescriptionIds:S,titlePresent:C>0,descriptionPresent:x.size>0,setTitleCount:w,open:d,onOpenChange:p,onOpenToggle:f.useCallback(()=>p(e=>!e),[p]),modal:o,branchNodes:l,branchRegistry:u,children:n})},`Dialog`),sk=`DialogPortal`,[ck,lk]=nk(sk,{forceMount:void 0}),uk=ek(e=>{let{__scopeDialog:t,forceMount:n,children:r,container:i}=e,a=ak(sk,t);return _.jsx(ck,{scope:t,forceMount:n,children:f.Children.map(r,e=>_.jsx(nD,{present:n||a.open,children:_.jsx(gE,{asChild:!0,container:i,children:e})}))})},`DialogPortal`),dk=`DialogContent`,fk=f.forwardRef(ek(function(e,t){let n=lk(dk,e.__scopeDialog),{forceMount:r=n.forceMount,...i}=e,a=ak(dk,e.__scopeDialog);return _.jsx(nD,{present:r||a.open,children:a.modal?_.jsx(pk,{...i,ref:t}):_.jsx(mk,{...i,ref:t})})},`DialogContent`)),pk=f.forwardRef(ek(function(e,t){let n=ak(dk,e.__scopeDialog),r=f.useRef(null),i=iC(t,n.contentRef,r),a=yE();return f.useEffect(()=>{let e=r.current;if(e){let t=e.ownerDocument,n=[...a.elements].filter(e=>e.ownerDocument===t),r=CO(new Set([e,...n]),t.body),i=a.subscribe(e=>{if(e.ownerDocument===t)return r.keep(e)});return()=>{i(),r()}}},[a]),_.jsx(vE,{registry:a,children:_.jsx(hk,{...e,ref:i,trapFocus:n.open,disableOutsidePointerEvents:n.open,onCloseAutoFocus:CS(e.onCloseAutoFocus,e=>{e.preventDefault(),n.triggerRef.current?.focus()}),onPointerDownOutside:CS(e.onPointerDownOutside,e=>{let t=e.detail.originalEvent,n=t.button===0&&t.ctrlKey===!0;(t.button===2||n)&&e.preventDefault()}),onFocusOutside:CS(e.onFocusOutside,e=>e.preventDefault())})})},`DialogContentModal`)),mk=f.forwardRef(ek(function(e,t){let n=ak(dk,e.__scopeDialog),r=f.useRef(!1),i=f.useRef(!1);return _.jsx(hk,{...e,ref:t,trapFocus:!1,disableOutsidePointerEvents:!1,onCloseAutoFocus:t=>{e.onCloseAutoFocus?.(t),t.defaultPrevented||(r.current||n.triggerRef.current?.focus(),t.preventDefault()),r.current=!1,i.current=!1},onInteractOutside:t=>{e.onInteractOutside?.(t),t.defaultPrevented||(r.current=!0,t.detail.originalEvent.type===`pointerdown`&&(i.current=!0));let a=t.target;n.triggerRef.current?.contains(a)&&t.preventDefault(),t.detail.originalEvent.type===`focusin`&&i.current&&t.preventDefault()}})},`DialogContentNonModal`)),hk=f.forwardRef(ek(function(e,t){let{__scopeDialog:n,trapFocus:r,onOpenAutoFocus:i,onCloseAutoFocus:a,"aria-describedby":o,children:s,id:c,...l}=e,u=ak(dk,n);pD();let{setContentId:d}=u;return lC(()=>(d(yk(c)||void 0),()=>d(void 0)),[c,d]),_.jsx(eE,{registry:u.branchRegistry,children:_.jsx(TT,{asChild:!0,loop:!0,trapped:r,branches:u.branchNodes,onMountAutoFocus:i,onUnmountAutoFocus:a,children:_.jsx(lT,{role:`dialog`,id:u.contentId,"aria-labelledby":u.titlePresent?u.titleId:void 0,"aria-describedby":u.descriptionPresent?_k(o,...u.descriptionIds):o,"data-state":vk(u.open),...l,ref:t,deferPointerDownOutside:!0,onDismiss:()=>u.onOpenChange(!1),children:s})})})},`DialogContentImpl`)),gk=f.forwardRef(ek(function(e,t){let{__scopeDialog:n,id:r,...i}=e,a=ak(`DialogTitle`,n),{setTitleCount:o,setTitleId:s}=a;return lC(()=>(o(e=>e+1),()=>o(e=>e-1)),[o]),lC(()=>(s(yk(r)||void 0),()=>s(void 0)),[r,s]),_.jsx(Cw.h2,{id:a.titleId,...i,ref:t})},`DialogTitle`));function _k(...e){let t=new Set;for(let n of e)if(typeof n==`string`)for(let e of n.trim().split(/\s+/))e&&t.add(e);return t.size>0?Array.from(t).join(` `):void 0}function vk(e){return e?`open`:`closed`}function yk(e){return typeof e==`number`?String(e):e}ek(_k,`concatAriaDescribedby`),ek(vk,`getState`),ek(yk,`toValidId`);var bk=`delegate.worker.stop.correct.resume.prioritize.budget.run.file.attachment.changes.collaborate.dispatch.verdict.reset.rerun.delete.batch.stop-batch.compare.judge.invite.device.revoke-pass.revoke-person.webhook.rotate-secret.delete-webhook`.split(`.`),xk;function Sk({kind:e,id:t}){return t?`${e}.${t}`:e}function Ck(){let[e]=xo(),t=ta(),n=Ti(),r=e.getAll(`open`).flatMap(e=>{let[t,...n]=e.split(`.`),r=bk.find(e=>e===t);return r?[{kind:r,id:n.join(`.`)}]:[]}),i=t=>{let n=new URLSearchParams(e);n.delete(`open`);for(let e of t)n.append(`open`,Sk(e));return{search:n.toString()}};return{stack:r,open(e,n=``){new URLSearchParams(location.search).has(`open`,Sk({kind:e,id:n}))||t(i([...r,{kind:e,id:n}]),{state:`overlay`})},closeTop(){n.state===`overlay`?function(e){let t=xk!==e;return xk=e,t}(n)&&t(-1):t(i(r.slice(0,-1)),{replace:!0})},leaveFor:e=>void t(e,{replace:!0})}}function wk(e){let[t,n]=xo(),r=Ti().state;return[t.get(e),t=>{let i=new URLSearchParams(location.search);t?i.set(e,t):i.delete(e),n(i,{replace:!0,state:r})}]}var Tk=500;function Ek({title:e,isWide:t,onClose:n,children:r}){let{t:i}=L(),[a]=f.useState(document.activeElement),[o]=f.useState(()=>performance.now()),[s,c]=f.useState(`none`);return _.jsx(ok,{open:!0,onOpenChange:n,children:_.jsx(uk,{children:_.jsx(`div`,{className:`backdrop`,children:_.jsxs(fk,{className:t?`dialog wide`:`dialog`,"aria-describedby":void 0,onCloseAutoFocus:e=>{e.preventDefault();let t=[...document.querySelectorAll(`main, [role=dialog]`)].at(-1);(a instanceof HTMLElement&&a.isConnected&&a!==document.body?a:t)?.focus()},onInput:()=>{t||c(`begun`)},onEscapeKeyDown:e=>{s!==`none`&&(e.preventDefault(),c(`kept`))},onPointerDownOutside:e=>{let n=e.timeStamp-o<Tk;(!t||n)&&e.preventDefault()},children:[_.jsx(gk,{children:e}),r,s===`kept`&&n&&_.jsx(`p`,{className:`notice`,role:`status`,children:i(`form.draftKept`)}),n&&_.jsx(`button`,{className:`icon close`,"aria-label":i(`action.close`),onClick:n,children:_.jsx(p2,{})})]})})})})}var eA=f.createContext(null);function tA({children:e,...t}){return _.jsxs(Ek,{...t,onClose:Ck().closeTop,children:[e,_.jsx(nA,{})]})}function nA(){let[e,t]=f.useState(!1);f.useEffect(()=>{let e=setTimeout(t,0,!0);return()=>{clearTimeout(e)}},[]);let n=f.useContext(eA);return e&&n}function rA({kind:e,id:t,className:n,children:r}){let{open:i}=Ck();return _.jsx(`button`,{type:`button`,className:n,"aria-haspopup":`dialog`,onClick:n=>{n.currentTarget.focus(),i(e,t)},children:r})}function iA(e){return _.jsxs(`span`,{className:`counts`,children:[_.jsxs(`ins`,{children:[`+`,e.additions]}),` `,_.jsxs(`del`,{children:[`−`,e.deletions]})]})}function aA({changes:e}){let{t}=L();return!e||!(e.conversation.fileCount||e.problem)?null:_.jsxs(`span`,{className:`row`,children:[_.jsx(rA,{kind:`changes`,id:e.runId,className:`link`,children:t(`code.changedFiles`,{files:e.conversation.fileCount})}),_.jsx(iA,{...e.conversation}),e.problem&&_.jsx(h2,{tone:`asking`,children:t(`code.incomplete`)})]})}function oA(e,{isKeyed:t=!0}={}){let n=f.useRef(),r=f.useRef(!1),{mutate:i,isPending:a,error:o}=en({async mutationFn(r){let i=JSON.stringify(r);n.current?.content!==i&&(n.current={content:i,key:crypto.getRandomValues(new Uint32Array(4)).join(`-`)});let{payload:a}=await f1(e,{input:t?{...r,key:n.current.key}:r});n.current=void 0,ss();let[o]=a.userErrors;if(o)throw new es(o.code,o.message);return a},onSettled(){r.current=!1}});return{send(e,t){r.current||(r.current=!0,i(e,{onSuccess:t}))},isPending:a,error:o}}function sA(e){let{data:t}=Et({queryKey:[`name`,e],queryFn:()=>f1(id,{subject:e??``}),enabled:!!e,staleTime:`static`,gcTime:1/0});return t?.person?.name??e??``}function cA({of:e}){return _.jsx(`bdi`,{title:e,children:sA(e)})}var lA={"+":`added`,"-":`removed`,"@":`muted`},uA={Allow:`question.allow`,"Allow for this conversation":`question.allowAlike`,Deny:`question.deny`};function dA({of:e}){return _.jsxs(`div`,{className:`stack tight`,children:[_.jsx(`p`,{children:e.heading}),e.command!==null&&_.jsx(`pre`,{className:`command`,children:e.command}),e.arguments!==null&&_.jsx(`pre`,{children:e.arguments}),e.edits.map(({path:e,diff:t},n)=>_.jsxs(`figure`,{className:`hunks`,children:[_.jsx(`figcaption`,{children:_.jsx(`code`,{children:e})}),_.jsx(`pre`,{children:t.split(/(?<=\n)/).map((e,t)=>_.jsx(`span`,{className:lA[e.charAt(0)],children:e},t))})]},n))]})}function fA({of:e}){let{t}=L(),n=oA(lf,{isKeyed:!1});return e?.length?_.jsxs(b4,{title:t(`question.allowances`),children:[n.error&&_.jsx(s4,{error:n.error}),_.jsx(`ul`,{className:`stack tight`,children:e.map(({id:e,answeredBy:r,permission:i,actions:a})=>_.jsxs(`li`,{className:`card queued`,children:[_.jsx(`span`,{children:i?.like}),_.jsxs(`div`,{className:`row`,children:[_.jsx(`small`,{className:`grow`,children:r&&_.jsx(cA,{of:r})}),a.includes(`WITHDRAW_ALLOWANCE`)&&_.jsx(`button`,{className:`link`,onClick:()=>{n.send({id:e})},children:t(`session.withdraw`)})]})]},e))})]}):null}var pA={};function mA(e,t){typeof t!=`string`&&(t=mA.defaultChars);let n=function(e){let t=pA[e];if(t)return t;t=pA[e]=[];for(let e=0;e<128;e++){let n=String.fromCharCode(e);t.push(n)}for(let n=0;n<e.length;n++){let r=e.charCodeAt(n);t[r]=`%`+(`0`+r.toString(16).toUpperCase()).slice(-2)}return t}(t);return e.replace(/(%[a-f0-9]{2})+/gi,function(e){let t=``;for(let r=0,i=e.length;r<i;r+=3){let a=parseInt(e.slice(r+1,r+3),16);if(a<128)t+=n[a];else{if((a&224)==192&&r+3<i){let n=parseInt(e.slice(r+4,r+6),16);if((n&192)==128){let e=a<<6&1984|n&63;t+=e<128?`��`:String.fromCharCode(e),r+=3;continue}}if((a&240)==224&&r+6<i){let n=parseInt(e.slice(r+4,r+6),16),i=parseInt(e.slice(r+7,r+9),16);if((n&192)==128&&(i&192)==128){let e=a<<12&61440|n<<6&4032|i&63;t+=e<2048||e>=55296&&e<=57343?`���`:String.fromCharCode(e),r+=6;continue}}if((a&248)==240&&r+9<i){let n=parseInt(e.slice(r+4,r+6),16),i=parseInt(e.slice(r+7,r+9),16),o=parseInt(e.slice(r+10,r+12),16);if((n&192)==128&&(i&192)==128&&(o&192)==128){let e=a<<18&1835008|n<<12&258048|i<<6&4032|o&63;e<65536||e>1114111?t+=`����`:(e-=65536,t+=String.fromCharCode(55296+(e>>10),56320+(e&1023))),r+=9;continue}}t+=`�`}}return t})}mA.defaultChars=`;/?:@&=+$,#`,mA.componentChars=``;var hA={};function gA(e,t,n){typeof t!=`string`&&(n=t,t=gA.defaultChars),n===void 0&&(n=!0);let r=function(e){let t=hA[e];if(t)return t;t=hA[e]=[];for(let e=0;e<128;e++){let n=String.fromCharCode(e);/^[0-9a-z]$/i.test(n)?t.push(n):t.push(`%`+(`0`+e.toString(16).toUpperCase()).slice(-2))}for(let n=0;n<e.length;n++)t[e.charCodeAt(n)]=e[n];return t}(t),i=``;for(let t=0,a=e.length;t<a;t++){let o=e.charCodeAt(t);if(n&&o===37&&t+2<a&&/^[0-9a-f]{2}$/i.test(e.slice(t+1,t+3)))i+=e.slice(t,t+3),t+=2;else if(o<128)i+=r[o];else if(o>=55296&&o<=57343){if(o>=55296&&o<=56319&&t+1<a){let n=e.charCodeAt(t+1);if(n>=56320&&n<=57343){i+=encodeURIComponent(e[t]+e[t+1]),t++;continue}}i+=`%EF%BF%BD`}else i+=encodeURIComponent(e[t])}return i}gA.defaultChars=`;/?:@&=+$,-_.!~*'()#`,gA.componentChars=`-_.!~*'()`;function _A(e){let t=``;return t+=e.protocol||``,t+=e.slashes?`//`:``,t+=e.auth?e.auth+`@`:``,e.hostname&&e.hostname.indexOf(`:`)!==-1?t+=`[`+e.hostname+`]`:t+=e.hostname||``,t+=e.port?`:`+e.port:``,t+=e.pathname||``,t+=e.search||``,t+=e.hash||``}function vA(){this.protocol=null,this.slashes=null,this.auth=null,this.port=null,this.hostname=null,this.hash=null,this.search=null,this.pathname=null}var yA=/^([a-z0-9.+-]+:)/i,bA=/:[0-9]*$/,xA=/^(\/\/?(?!\/)[^\?\s]*)(\?[^\s]*)?$/,SA=[`%`,`/`,`?`,`;`,`#`,`'`,`{`,`}`,`|`,`\\`,`^`,"`",`<`,`>`,`"`,"`",` `,`\r`,`
`,`	`],CA=[`/`,`?`,`#`],wA=255,TA=/^[+a-z0-9A-Z_-]{0,63}$/,EA=/^([+a-z0-9A-Z_-]{0,63})(.*)$/,ej={javascript:!0,"javascript:":!0},tj={http:!0,https:!0,ftp:!0,gopher:!0,file:!0,"http:":!0,"https:":!0,"ftp:":!0,"gopher:":!0,"file:":!0};function nj(e,t){if(e&&e instanceof vA)return e;let n=new vA;return n.parse(e,t),n}vA.prototype.parse=function(e,t){let n,r,i,a=e;if(a=a.trim(),!t&&e.split(`#`).length===1){let e=xA.exec(a);if(e)return this.pathname=e[1],e[2]&&(this.search=e[2]),this}let o=yA.exec(a);if(o&&(o=o[0],n=o.toLowerCase(),this.protocol=o,a=a.substr(o.length)),(t||o||a.match(/^\/\/[^@\/]+@[^@\/]+/))&&(i=a.substr(0,2)===`//`)&&!(o&&ej[o])&&(a=a.substr(2),this.slashes=!0),!ej[o]&&(i||o&&!tj[o])){let e=-1,t,n;for(let t=0;t<CA.length;t++)(r=a.indexOf(CA[t]))!==-1&&(e===-1||r<e)&&(e=r);(n=e===-1?a.lastIndexOf(`@`):a.lastIndexOf(`@`,e))!==-1&&(t=a.slice(0,n),a=a.slice(n+1),this.auth=t),e=-1;for(let t=0;t<SA.length;t++)(r=a.indexOf(SA[t]))!==-1&&(e===-1||r<e)&&(e=r);e===-1&&(e=a.length),a[e-1]===`:`&&e--;let i=a.slice(0,e);a=a.slice(e),this.parseHost(i),this.hostname=this.hostname||``;let o=this.hostname[0]===`[`&&this.hostname[this.hostname.length-1]===`]`;if(!o){let e=this.hostname.split(/\./);for(let t=0,n=e.length;t<n;t++){let n=e[t];if(n&&!n.match(TA)){let r=``;for(let e=0,t=n.length;e<t;e++)n.charCodeAt(e)>127?r+=`x`:r+=n[e];if(!r.match(TA)){let r=e.slice(0,t),i=e.slice(t+1),o=n.match(EA);o&&(r.push(o[1]),i.unshift(o[2])),i.length&&(a=i.join(`.`)+a),this.hostname=r.join(`.`);break}}}}this.hostname.length>wA&&(this.hostname=``),o&&(this.hostname=this.hostname.substr(1,this.hostname.length-2))}let s=a.indexOf(`#`);s!==-1&&(this.hash=a.substr(s),a=a.slice(0,s));let c=a.indexOf(`?`);return c!==-1&&(this.search=a.substr(c),a=a.slice(0,c)),a&&(this.pathname=a),tj[n]&&this.hostname&&!this.pathname&&(this.pathname=``),this},vA.prototype.parseHost=function(e){let t=bA.exec(e);t&&((t=t[0])!==`:`&&(this.port=t.substr(1)),e=e.substr(0,e.length-t.length)),e&&(this.hostname=e)};var rj=t({decode:()=>mA,encode:()=>gA,format:()=>_A,parse:()=>nj}),ij=t({Any:()=>aj,Cc:()=>oj,Cf:()=>sj,P:()=>cj,S:()=>lj,Z:()=>uj}),aj=/[\0-\uD7FF\uE000-\uFFFF]|[\uD800-\uDBFF][\uDC00-\uDFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,oj=/[\0-\x1F\x7F-\x9F]/,sj=/[\xAD\u0600-\u0605\u061C\u06DD\u070F\u0890\u0891\u08E2\u180E\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u206F\uFEFF\uFFF9-\uFFFB]|\uD804[\uDCBD\uDCCD]|\uD80D[\uDC30-\uDC3F]|\uD82F[\uDCA0-\uDCA3]|\uD834[\uDD73-\uDD7A]|\uDB40[\uDC01\uDC20-\uDC7F]/,cj=/[!-#%-\*,-\/:;\?@\[-\]_\{\}\xA1\xA7\xAB\xB6\xB7\xBB\xBF\u037E\u0387\u055A-\u055F\u0589\u058A\u05BE\u05C0\u05C3\u05C6\u05F3\u05F4\u0609\u060A\u060C\u060D\u061B\u061D-\u061F\u066A-\u066D\u06D4\u0700-\u070D\u07F7-\u07F9\u0830-\u083E\u085E\u0964\u0965\u0970\u09FD\u0A76\u0AF0\u0C77\u0C84\u0DF4\u0E4F\u0E5A\u0E5B\u0F04-\u0F12\u0F14\u0F3A-\u0F3D\u0F85\u0FD0-\u0FD4\u0FD9\u0FDA\u104A-\u104F\u10FB\u1360-\u1368\u1400\u166E\u169B\u169C\u16EB-\u16ED\u1735\u1736\u17D4-\u17D6\u17D8-\u17DA\u1800-\u180A\u1944\u1945\u1A1E\u1A1F\u1AA0-\u1AA6\u1AA8-\u1AAD\u1B4E\u1B4F\u1B5A-\u1B60\u1B7D-\u1B7F\u1BFC-\u1BFF\u1C3B-\u1C3F\u1C7E\u1C7F\u1CC0-\u1CC7\u1CD3\u2010-\u2027\u2030-\u2043\u2045-\u2051\u2053-\u205E\u207D\u207E\u208D\u208E\u2308-\u230B\u2329\u232A\u2768-\u2775\u27C5\u27C6\u27E6-\u27EF\u2983-\u2998\u29D8-\u29DB\u29FC\u29FD\u2CF9-\u2CFC\u2CFE\u2CFF\u2D70\u2E00-\u2E2E\u2E30-\u2E4F\u2E52-\u2E5D\u3001-\u3003\u3008-\u3011\u3014-\u301F\u3030\u303D\u30A0\u30FB\uA4FE\uA4FF\uA60D-\uA60F\uA673\uA67E\uA6F2-\uA6F7\uA874-\uA877\uA8CE\uA8CF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA95F\uA9C1-\uA9CD\uA9DE\uA9DF\uAA5C-\uAA5F\uAADE\uAADF\uAAF0\uAAF1\uABEB\uFD3E\uFD3F\uFE10-\uFE19\uFE30-\uFE52\uFE54-\uFE61\uFE63\uFE68\uFE6A\uFE6B\uFF01-\uFF03\uFF05-\uFF0A\uFF0C-\uFF0F\uFF1A\uFF1B\uFF1F\uFF20\uFF3B-\uFF3D\uFF3F\uFF5B\uFF5D\uFF5F-\uFF65]|\uD800[\uDD00-\uDD02\uDF9F\uDFD0]|\uD801\uDD6F|\uD802[\uDC57\uDD1F\uDD3F\uDE50-\uDE58\uDE7F\uDEF0-\uDEF6\uDF39-\uDF3F\uDF99-\uDF9C]|\uD803[\uDD6E\uDEAD\uDED0\uDF55-\uDF59\uDF86-\uDF89]|\uD804[\uDC47-\uDC4D\uDCBB\uDCBC\uDCBE-\uDCC1\uDD40-\uDD43\uDD74\uDD75\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDDF\uDE38-\uDE3D\uDEA9\uDFD4\uDFD5\uDFD7\uDFD8]|\uD805[\uDC4B-\uDC4F\uDC5A\uDC5B\uDC5D\uDCC6\uDDC1-\uDDD7\uDE41-\uDE43\uDE60-\uDE6C\uDEB9\uDF3C-\uDF3E]|\uD806[\uDC3B\uDD44-\uDD46\uDDE2\uDE3F-\uDE46\uDE9A-\uDE9C\uDE9E-\uDEA2\uDF00-\uDF09\uDFE1]|\uD807[\uDC41-\uDC45\uDC70\uDC71\uDEF7\uDEF8\uDF43-\uDF4F\uDFFF]|\uD809[\uDC70-\uDC74]|\uD80B[\uDFF1\uDFF2]|\uD81A[\uDE6E\uDE6F\uDEF5\uDF37-\uDF3B\uDF44]|\uD81B[\uDD6D-\uDD6F\uDE97-\uDE9A\uDFE2]|\uD82F\uDC9F|\uD836[\uDE87-\uDE8B]|\uD839\uDDFF|\uD83A[\uDD5E\uDD5F]/,lj=/[\$\+<->\^`\|~\xA2-\xA6\xA8\xA9\xAC\xAE-\xB1\xB4\xB8\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0384\u0385\u03F6\u0482\u058D-\u058F\u0606-\u0608\u060B\u060E\u060F\u06DE\u06E9\u06FD\u06FE\u07F6\u07FE\u07FF\u0888\u09F2\u09F3\u09FA\u09FB\u0AF1\u0B70\u0BF3-\u0BFA\u0C7F\u0D4F\u0D79\u0E3F\u0F01-\u0F03\u0F13\u0F15-\u0F17\u0F1A-\u0F1F\u0F34\u0F36\u0F38\u0FBE-\u0FC5\u0FC7-\u0FCC\u0FCE\u0FCF\u0FD5-\u0FD8\u109E\u109F\u1390-\u1399\u166D\u17DB\u1940\u19DE-\u19FF\u1B61-\u1B6A\u1B74-\u1B7C\u1FBD\u1FBF-\u1FC1\u1FCD-\u1FCF\u1FDD-\u1FDF\u1FED-\u1FEF\u1FFD\u1FFE\u2044\u2052\u207A-\u207C\u208A-\u208C\u20A0-\u20C1\u2100\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F\u218A\u218B\u2190-\u2307\u230C-\u2328\u232B-\u2429\u2440-\u244A\u249C-\u24E9\u2500-\u2767\u2794-\u27C4\u27C7-\u27E5\u27F0-\u2982\u2999-\u29D7\u29DC-\u29FB\u29FE-\u2B73\u2B76-\u2BFF\u2CE5-\u2CEA\u2E50\u2E51\u2E80-\u2E99\u2E9B-\u2EF3\u2F00-\u2FD5\u2FF0-\u2FFF\u3004\u3012\u3013\u3020\u3036\u3037\u303E\u303F\u309B\u309C\u3190\u3191\u3196-\u319F\u31C0-\u31E5\u31EF\u3200-\u321E\u322A-\u3247\u3250\u3260-\u327F\u328A-\u32B0\u32C0-\u33FF\u4DC0-\u4DFF\uA490-\uA4C6\uA700-\uA716\uA720\uA721\uA789\uA78A\uA828-\uA82B\uA836-\uA839\uAA77-\uAA79\uAB5B\uAB6A\uAB6B\uFB29\uFBB2-\uFBD2\uFD40-\uFD4F\uFD90\uFD91\uFDC8-\uFDCF\uFDFC-\uFDFF\uFE62\uFE64-\uFE66\uFE69\uFF04\uFF0B\uFF1C-\uFF1E\uFF3E\uFF40\uFF5C\uFF5E\uFFE0-\uFFE6\uFFE8-\uFFEE\uFFFC\uFFFD]|\uD800[\uDD37-\uDD3F\uDD79-\uDD89\uDD8C-\uDD8E\uDD90-\uDD9C\uDDA0\uDDD0-\uDDFC]|\uD802[\uDC77\uDC78\uDEC8]|\uD803[\uDD8E\uDD8F\uDED1-\uDED8]|\uD805\uDF3F|\uD807[\uDFD5-\uDFF1]|\uD81A[\uDF3C-\uDF3F\uDF45]|\uD82F\uDC9C|\uD833[\uDC00-\uDCEF\uDCFA-\uDCFC\uDD00-\uDEB3\uDEBA-\uDED0\uDEE0-\uDEF0\uDF50-\uDFC3]|\uD834[\uDC00-\uDCF5\uDD00-\uDD26\uDD29-\uDD64\uDD6A-\uDD6C\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDDEA\uDE00-\uDE41\uDE45\uDF00-\uDF56]|\uD835[\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85\uDE86]|\uD838[\uDD4F\uDEFF]|\uD83B[\uDCAC\uDCB0\uDD2E\uDEF0\uDEF1]|\uD83C[\uDC00-\uDC2B\uDC30-\uDC93\uDCA0-\uDCAE\uDCB1-\uDCBF\uDCC1-\uDCCF\uDCD1-\uDCF5\uDD0D-\uDDAD\uDDE6-\uDE02\uDE10-\uDE3B\uDE40-\uDE48\uDE50\uDE51\uDE60-\uDE65\uDF00-\uDFFF]|\uD83D[\uDC00-\uDED8\uDEDC-\uDEEC\uDEF0-\uDEFC\uDF00-\uDFD9\uDFE0-\uDFEB\uDFF0]|\uD83E[\uDC00-\uDC0B\uDC10-\uDC47\uDC50-\uDC59\uDC60-\uDC87\uDC90-\uDCAD\uDCB0-\uDCBB\uDCC0\uDCC1\uDCD0-\uDCD8\uDD00-\uDE57\uDE60-\uDE6D\uDE70-\uDE7C\uDE80-\uDE8A\uDE8E-\uDEC6\uDEC8\uDECD-\uDEDC\uDEDF-\uDEEA\uDEEF-\uDEF8\uDF00-\uDF92\uDF94-\uDFEF\uDFFA]/,uj=/[ \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]/,dj=[8364,0,8218,402,8222,8230,8224,8225,710,8240,352,8249,338,0,381,0,0,8216,8217,8220,8221,8226,8211,8212,732,8482,353,8250,339,0,382,376];function fj(e){return e-1>>>0<127||e-160>>>0<55136?String.fromCharCode(e):String.fromCodePoint(e===0||e>=55296&&e<=57343||e>1114111?65533:e>=128&&e<=159&&dj[e-128]||e)}var pj=(()=>{let e=new Uint8Array(127),t=0;for(let n=33;n<=126;n++)n!==34&&n!==36&&n!==92&&(e[n]=t++);return e})(),mj=function(e,t,n,r,i,a){let o=0,s=()=>{let t=pj[e.charCodeAt(o++)];return t<a?t:t*91-5490+pj[e.charCodeAt(o++)]},c=2738,l=new Int32Array(c);l.fill(-1,r,a),l.fill(-1,2725,c);let u=new Int32Array(c),d=new Int32Array(c);function f(t,n){let r=0,i=n,a=n+t;for(;i<a;){let t=pj[e.charCodeAt(o++)];if(t<89)r+=t,l[i++]=r;else if(t===89){let t=pj[e.charCodeAt(o++)]+2;for(;t--;)l[i++]=++r}else{let t=pj[e.charCodeAt(o++)];r+=89+(t<90?t*91+pj[e.charCodeAt(o++)]:pj[e.charCodeAt(o++)]*8281+pj[e.charCodeAt(o++)]*91+pj[e.charCodeAt(o++)]),l[i++]=r}}}f(r,0),f(2664,a);let p=new Int32Array(50),m=0,h=0;function g(e,t){for(let n=0;n<e;n++){let e=t+n,r=s(),i=s();p[h*2]=r,p[h*2+1]=i,h+=1,u[e]=m;let a=(l[r]<0?d[r]:1)+(l[i]<0?d[i]:1);d[e]=a,m+=a}}g(13,2725),g(12,r);let _=new Uint16Array(m),v=0;for(let e=0;e<h;e++)for(let t=0;t<2;t++){let n=p[e*2+t],r=l[n];if(r<0){let e=u[n],t=e+d[n];for(;e<t;)_[v++]=_[e++]}else _[v++]=r}let y=new Uint16Array(t),b=0;for(;o<18528;){let t=pj[e.charCodeAt(o++)];t>=a&&(t=t*91-5490+pj[e.charCodeAt(o++)]);let n=l[t];if(n<0){let e=u[t],n=e+d[t];for(;e<n;)y[b++]=_[e++]}else y[b++]=n}return y}("!}.&u%}'&}*'~!6*)%&,~!J~!J~%L~y<~!R,~~%Lu~~#GD~~#|)1#%}^%}2%+#.##%##%}&%##%'#%##&%#%#'%#&#%#&#'#%%#&#%##%#)%''%&%#%#'%#%%#%%}%%%#%#&(23#%%#&-%0%('1#(##%#'##+%'*.:1}#%#6-+(%'%%#%%%}#L'2351&('%}&/N'(0(/*-%(%%}#'+&T%7.2}#&%&#%#36/5##%&%%#&#%%#))2%%##%&&'0~!#*+&'%1~!%).'3q?&%'1~!.##%6(~!+%%%(Gw'rT~!E#<nA%#jZ~!H%(~!42##~!*31&~!G%U~#)5~#`3~!J~!Z~%]~%Y~%C~!q~!u~#kz~%#~!6'~!D~!U~!?~#T~!c%~!G#'~%7|~!G~!J~!G&~#pb~(Df}#%}*&}#%##%##%##&#-}&'#'&%#.++}%mI,#,@&(}*%}*'%&##&#%##%}&0}#.},U},%}+%}&%}#%##&}B%(}(%}+%)})%##%#&}&%##%&}<%}>%#%&}*%}(%}9%}/%})%}*%}*%}?&}&%}3%}&*#%})%#%#)}#&#-#+*%E%%'%'#%}#*V##&##I}#&&##%&%#&&Qf%%))w/0+&%#(#.%-''''++++7}>%4'',##1,#%#&%##&#'##&#*#9)%&%}#*}%,#+P(%A&%#'&##wSD',9E00#y#@}(+}&%&>~!#~!X}#*}(&&}(&}(,%}%&#+&}#&}I%#%}%)#(},'%#*}4%%#%}(''}#/##(##),%-##%%)#&}(.}&%#&}%%}*&#%},&&}&%}#%*'#%})%}D&}&%}-&}6&#&}-,%}#%})-(~+`~,=?~I9'9%~!,#%})%})%}@%}?%}(~!?~#<~#pP~#BG~#=1#%K+~#?#~%;)~#A~#mF1~#A'~'X%'~#lR~#N~'N~#r~#m#-~#i'?%#'%~#B%##%,%#~#_%#0%~#]732~,w~2+#:&#%&'0%&>%}#>##F+)#%&&#(+_}4&}-%}(&}@&}O7Fdf0@+/v4}&WU##&/0#&'('B#%}.%}'+#%}#%%&#&%#%##+#&#)#6#'#.},%}c%},%#%##%&#&%#&~#>'*-.%##%##%}#%%}%'~#)D1}#%*&~#_%%'(~#S2%'.}#~#=##*'*-%}&'%'##&&~'E%.#&~#M4}%%##&'%#~#O1##%&#'+~#<B%##%%'%+~#;#@%}#&%#&&%#(~#H1}'%'##&&~#?A}&'~#D#%32}'&&&&~#[}'(#%}'~#;C})&}%%#%~#=&%,3}%'(#%%~#^'#&&)#%'~#Y%-~#d-%'~#^%%&#&&&}#~#b~2t*&'~&(~&@~0%~e~3}%*''0})&}+~!9##-}#%-hD*)1fC#%/&/fB#40~!+#)*4~!+~!K'&:~!/*7~!.#~!H~!L':~%x&~!H#~!*~%1~!I#~!+A~#p'~!F~~#-#~,,(~.Z~!V~%;'B'mq-W~!N~%I%#&&#&}#%},%%}'%}+X#%}#&}(%}'%}<%}#%}%%'}'%}:~![)9@~%>~#UA%-%##&~!C%~!-.9:~!1~!-^2/:a~!y,D*J#-5)/4~%23,~#G~!L1~!0X3`~!2+~!!0-~&E~!W~!o,>Y&]~%cZx_&~#O*9#A#'#+I'%#)~!0B*-5A+-((F&*M#)(-7-5+'-3a5Vi~!Y~!?+[)%3),ERHm~!+:D,VG.+)?fB%%*(%)'(#&80%1'8`K8?`+'Z#&O&'H5#*9)A%%5&3))0%39+.*7#()&&*=4@**L)<'_&*+..;(#*+)./&0#3)%')-8(4ixD(&.}%,('aI:,)%,k2231T)I'#/-W7,/'Q#.'Y24+h')37</31&83##&0#),H(?'&?/1##%#&&#%''-%&&&#(&''&#.-'%#%%(,')*'&#&#'##%(%(#%('#&##%%%%('%#%#%%#%#&%##h>w+v<ayvyvcg.uuhKr}g/v|g>u9i[~>g5uI~=RvdwEg;v/g;uk!!TTSx]@RT!U!#!@VBRUU!'UTe-d0c`e&gSdicedFcrdTaqb.kYcAohdYd@a3e+d}dMdtd.aJ#bqcK`dle/e.e'dwdPdodddjbEb}ogd^ofdpduc6j?l%d{drdqc)d7bacOdQ%T#Y)X.sR[yH>6Vyv3[xwLu>vo'!*.[yBacahoj>6Rew3[xqdZa#!a&#^(X-[yG>6Vyu3[xvg3sEr|g.u/Ri9db0T#^(Xa)!-[y;>6Vylg4wKs{JwNZt3@3r=c4Z([xlg;wKt!cpq's@v7A'*a(a+!-a#[y<3Dt?3Dt'>6Vym3[xmg9rxsNJwLZt4~?r?db1T#`-!(Xa,!0[yS>6Vz%NuQs.g4wKtnJwNZtS@3r>c4Z([y%g;wKtrdga8!a(!#&T*Y-Xa#!a0<or[yc3Dtq>6Vz43[y3JwNZtf@3s!Ju}!%Dti:pm3c_%X#tjB5pkd6q!r]u?voC'*-a.a2!0a&a+[yI3DtI3Ds~3DtH>6Vyw3[xx;:s#~<5pKJwNZtE@3r~d`a)!a2T#a.(!+U.X1[yT3Dt`3Dtv>6Vz&3[y&g9rxwzcxstPu.<rAJwLZtT~?r@dZa%!a.&^*Za(/Reu[ya>6Vz23[y1g3sEr}wkg{NuQRg{ci(U#5@b`~,cg#U(2WnH5wugcRh7dX#T(Y,a'Ta!!a,[yZ<]mj>6Vz,3[y+Pv#5ReZKu+=,%!H}7ABwkaS?Rh:BcW(X#<]mrj:ubv/ARekdg%!(!a.*Ta(Y.X1!#sP>Rl*Dt6[y>>6Vyo3Wf*jOvuumvuRgRJuq*!:9<B@bX~3jVv&v@s@5Re[d/rQt{uAvo&a&a*)a2!,0Wf!3Dt0=Bs'>6Re}3[xy~<5s%JwJZt1~Gs)c;&!#2sJkNuXvzq7rxu,Re8dka4!a8(aEZ+a@Y.X1Xa)[yd=Bs(3DtP>6Vz53[y4cX#X&Re:avRe9~<5s&JwJZtQ~Gs*i^rzvdRg+Jv{%!2sbB@bX}kdga,!Za?&^*T1/!a'Dt+[y6>6Vyf3Wf%g/u;s4hGu6?Rh-JvZ,!c%#&RoX54Rivj7uyvf8RgTKvZB%*!2sGh<vu5Rgq<=C::9bb~#dZ#T&Ta6Y.X*Dt>[y93Wf)coZ(T,6VyifluvRgC@95@B@bX~/hFu34cC#T,k/unq8w8Q5RkUklwQuzunq8w8Q5Rk8d/rJu?v8w9)-&!a0a;a&aIWejg3sEr/h1s<DtDJvyZqY5aws3Jvy!&Wei~Hr1:au5@Bag>23E~5c:Z&bX};kKv?w&unuVu5Rjc;>bs)#~@:Rh.=ay<a]C;b`}Vd6s/t{uAvoaxa()!a,a7%-a#a2Dt,[yF2Wo[>6Vyt3[xuNuPRi&NuPwpi#RoWh?vf8Ri%Jv]!%Ri:KvxD!.'2WeAjZu`q9rxu,Re7woeAg-unLq(qA_/*2Wg_g3u5q^9:4E}/jTrxrzv=Wkkd~0UX#^^Xa-a1a5T&a=U1a'*aEa]!a*aPaA-adok[y54Rn>;:p3~Dp5g9rpsFNvZqjg3uJp4~<5p0Pw;5qlJwNZt*@3p1Pw:5p/Ou!5p2JvG'!6Vye=<qnJvh_[xhg3v,Rh3kOwOw-sDuev/Re^dha[a%!%!a+#Ta7)-5TaCaO!aka!a)sf[yb2>Rl!9ARiq5E}Qg=ucRkBE|oJrJ_@Wk~@Wk{JrJ_@Wk|@WkyJrJ_@Wk}@WkzJvO_[y2g-vMRmiKuYC!)&>Ri;>Ri<@3RkNc](X#@9Rk=g5vuRmhKvDB!+'=]meg3u4Rmgd)#Y'Vz3CARmfd`a+!%T'!+#Ta1Ta6TaM-sTDt9[yA9sYd'%Y#s[[xpj:ueunaXRgEjRq,v-vuqdd2'`#6Rev<32@5>:2<E}5xIo9a*X#Y(;5RePJvD_g>vyRgNj8w)v8<wggs:RgXiZt|vjx,hSq3ah!-(~@:Ro/Ou!5RhWj^v(pyw8unRhUdx-UY#^Ua.a3a70!)%UX1TaDa)'omRiRRhE[y:3Dsz=Br,>6Vyj3[xkg6ruwjcqsrPw;5r*Ku]D'Zt-@3r(~?r.i[vwv]dU1a--U#`a4(g/vsRhPOu!5RhLj:rmu9Wo!~@:wdh@g/vsRiTjXuvvNr}:RhBj^v(pyw8unRn]dz1UYa'a+^Y(!aETZalaRY.Ta?a4[yDJw1!#qLsW>6Vyrfzq-pLflpwRe|Js>%!Dt@3Dt&Jvy_[xs~HrnjMuwpsw'RecKu+D#'!t<~Grl~?rjg5u-x,gwp{ah!-(~@:Rg~Ou!5Rh'jXuvvNr}:Rh#cW#X/c;&!#2sLi[v7u7RgpJv)(!iLrxu,Re6j7v@s@5Se[e7d`aW!Za(a`T.a#!a3!&aDa-!9)Dt_=6s+3[x~~DR|h~DS6avhGun5RkZj3w)v-]mkKunB!&*]kb97R|i<ARk<c:Z(6Vy}Juh'!wziMRoS:F|vkLuauJv5vtvQRh1d='T+Y#VyO~DR|jcF#T'7R|g97R|kJv3'!ay<Rj,Jvh&!:ReXcsa6*a+#a#_aIRf9aLRf?c,Z&Rf5Rf7c.Z&Rf;Rf>cQ#%T'p-Rf8Rf=ct#%'(*!,p,Rf4p+Rf6Rf:Rf<d~'Ua%U*^UYa(!a,-!#a4YaTalaEX0a8a<Weo3Dt/3Dsx=Br93Wen~Dr;~<5p<JwNZt2@3p=Pw:5p;Ou!5r3c7&!#:p>3Ds}KvGB)_6Vyk2sM=<r7x'eovA(!hFu1ARf}cV#X&@r5j6rvwQa^Rf3c=Za'wkghJv__g;unRggA53B9=b^}%j6uduo5Jq;!(hIv%2Re`Ou4ARe_e%a#^^^Xa&!a*a2!&a6YaP!*ad!#a:aE/5Rn?[y@>6Vyp;:pE~DrY~<5pBJwNZt8@3pCh=rt3rWPw:5pAJup_[xoNuPpF9c!#'45pD5ARn)d8#X'X*3@rU72s]h>v<<sSjJpqvewOJq/(!hNw'5ReBk0s2u3w/w'5ReE5@Jq.!a+JQ!&WeU23d(#Y&RjG5]jBk!u7w&u0udARjEe#+^^^Ub#!a2/a`Z(agT1!a-a;|@TaG!aS[yV=Re~fow'RguNuPRe?bz#'>RoUWeL>:Cbb|?JwPZtVg6ruRmzJvD'!6Vz(g/vmRh~Jvy_[y(g9voRgyx*cy(#2>Ri2B9b]~9kIw9u7rluJu3Rg]dI#a%UY'@=p%CAx.gQZ&RhwwygtRm{x5g_Z'+ABqR9Woa=Bp&dV#^*Xa'!&@o{g4v]Rk;Jv{!%Rk[wkkiA5RkiwwfUB=x,fUuqC&*!>RfTg8v0RfV~ARfSd;rJsAuAv9wR'ae+/aO!a@aza/a#[yQ@Wg!2Wemg3sEr0JvB_g>uvReWg2v+Re=KupB_+[y!2AbY~-~Hr2AJwD!(h<~El>h<~El?Kun@+_:9b`}Kg-v/Ri3g;vtwyk_9]k_d=&T#*U.6qh@Ab`|K9:H|CJv[!&3Dtex'fDwC%!Rf[9WlMd[(^X,!a%Z06Vz!@WgBg=v~Rgvg,QRe@awd,#Y+jTv|Q~EfWj]uNr|~FRfXdy#Y&^Ua%!aO.!(a)Ua;=!a@aKap!a-,a!Ta]a[rSa]p?[y82sK=Bq~;:p:~<5p8Pw:5p7d'#Y'Wf(;RnRi[u4w&RgJJvG'!6Vyh=<r#ijuuv/sIKuYD'ZtG@3p9~Gr&d2#`(g<vtRgFj`u5w&rqpxRf2CJuY!+:wfnTOu!5Rg}jNs1ucv&RfwJvA!&3@q|BDcC#T,k/unq8w8Q5RkTklwQuzunq8w8Q5Rk9dga#!a'!a=#a0!:+Tb*b@aO.a4!aba8aFJv^}?!VyR~Dr<g;u%Rn.~<5p[x'e`wNZtR@3p]Pw:5pZhNvjBp.woe_g5u-r4JwF!%DtO3:ooc7&!#:p^3DtpLuGw(!+%)Dtk6Vz#2sd=<r8d'#Y([y#<x3gJt`w@!)%}MRiowzikRij=]ilxAf3,U(#B2Rf#g0v-Rm[ck{`U#]giKv3>)!&6Ri154s,KuGB_%@r68r:dJ|t`#X(9<E|u2@H|rx3gJu?w'!+'1Nu7Reg4=H~+9<wxgY95Rm]xLggZ-`(X}U2:Ri4h<uOawRmsJv__5@bb{jbV~3dka#a'a]!,#a+U=a>b6a3b%!/aKa/)!arwve^VyJ;:pR~DpTg3uJpS~<5pOPw;5qmPw:5pNOu!5pQJvG'!6Vyx=<qoJvA!{~Jup!%@qk7Rn/KvyD!}''[xz;>wkh'?Rh,x8gyt`w5D!&),(SgyccRgztJ@3pPB5p#d'(Y#<]mmifubw&RgoJvE&!82s^JvF&!8Rf,ADb]~;x=h'rNu]vK!,%'*0RnORh)4Rh*AqQg-vaRnNg;wHwkh'ba~4cE#Ta*x3gctyw@'!+%RnFRnD<4Rn@hFvK5RnCxWg[#`&a0Ua()`1Rm75Rg[c]%X#qi8Rg^NvdRj>BwzgZauwji7Rm6A4wgg]d1#&(*,.0a#Rm;Rm<Rm=Rm>Rm?Rm@RmARmBe%#^^^Xaea?aC/b+(,!a+a#!a/!>a&Ta<aKbD!2wphBRnk[yPw}hE|.=Br-3Dtm>6Vy~g6urRf.x,hPrNav!%'RnqRo%Ro#Nu;q[Pw;5r+JwNZtM@3r)d'#Y'Weh;xChL#`&RnmRnoKu}>%(!Rne~Bs-;2wjcussJv+'!aYSO}6@B<5?ba~8LrNvj!.%*ROwungw~ng~:9;Ri^>wtnig;wHRnixDh@|(UZ.x1h@|)!#:2<H|*xHn]#-UX'3Ro)z=iT}6ARns=Bwsn_wpnaRncw]aR(#UXa&Ua*a/=]iPd'#Y&Ro'WnXf{QRm2hNvj]nZd`'T~&1`{|`#9b]{}c:'!#Wl{>@=be}]?cl{{U#:5Abb}Jds#^YaF!a*b4a#a3aPa>&Tb!bH!*a_!Eau?/a&RjY<]gj>6Vz*;:pe~DrZg,QRj1JwNZtX@wihspcJvZ&!VyX9WmOJu|!|N2WmHJvh&!]ht~Bpbcn&T(!#RmQ<s7Nu;padH#X'`+WmJ@>RmKCARhnKup=!)&Wf+:RhqNuPpf9c!#'45pd5AwghpARn(Ls@w!%,)!RmP@Wfe<E|IJva!&WmNg8vsRmLd`*.`#Y'Xa!axRn*]hrA8Rhug5s@rXg8u!RmMd8#X'X*3@rV72smdI*#UY&RmICARho~GsgxVgd)Ta'U-Y&Xa!T#RnEWnA@Wffg1uDRi0hFvK5RnBxGnG&#`%owp)@wsf+bX}Ze-*1!a*^^^Ua|!#a.aq&Ya2!a>.a6!a:aO`aJDtL[y`@Wg#>6Vz12@wzoYRoZNuPRi!NuPRhzg=ucRi,@=b`{Yg=ucRi-ACJvB!&Sh[ebSh]ebi`wUuFRm4Jw2_[y0JvB!.<Ju(!&SoG}6Shd}6<Ju(!&SoH}6She}6Kur@._g5vHRieJvx!{L2G{Kx6gd'T#?Rh82Wi5cZ#X(g1w)Rm5dW-Y(Ta#!a)!#aYa=wnfE=su2>>bU{0j9udv:<svj8uQv-7RgHdE%#^'sq9sp=>Bb_{TJv`!&g/r|snj6v(us5d,#Y(56H}[978H}]Jw5!&g1rushJvB!+j;v{u5?zDhd}6}bj;v{u5?zDhe}6}ce*#`(^^^a[aea!=!a6a*aoXb1a.!aAbL!b>,b'aL!aV@Wf|2Wlg3[y/JwNZt^@3piPw:5pgJunZou3@rsJva&!Vy_g<v~Rm#JvG'!6Vz0=<r{Ju{%!:pj@WfsiXuJu3Rm:JvZ&!WfA~Bph@c4Z&Dtwax5rubx(#:awRk1@d,#Y&RfjRfid1#,Y(@Wfp2Wlrg5s@ryKu[@!,'=]ig9wlk?Rk>g5u-rqJvy'!@9RkQcH(T#=>Ri~@<wkj(Wj(KuZB*!&<7rw@9RkRcH(T#=>Ri}@<wkj)Wj)dg(Ta2Xa9X#`-!a*CARhg@@=I}d9x;c~#X%so=<sj>2@@=aybb}XjWv0Q~EfEj3vLv;<d,#Y(56H}`978H}_dgaPaFa'a/!#a3Y0a_a;a|!1(a7-[yE3[xt;:pJNvZrrg3uJrvJwNZt=@3pIh=rt3rxPw:5pGOu!5rpJvG'!6Vys=<rz@c4Z&Dt(ax5rtJvZ!&~BpH@wsfNg-vaRlNci*U#=<wei<F}a5@Jq.!a*JQ!%@qZ23d(#Y&RjH5]jCk!u7w&u0udARjFd/prq=tyvpaEa(a:.!a1aZ(@@=I}:9wpd%=<sX55w_h}@@=I{t=ay<aU@@=I}T=ay<2@@=I})?C9:9au@9Cb]}DP~=x-fAZ(2Wl1=ay<aU@@=I}>5@d##Y+jTv|vV~EfFj]uNpn~FRfGdgaK!Z2&!a8a-Tb({E!acTbM*!a(DtY[yYd'%Y#sl[y*hHvh>Re5x2c{Z}.j4uCvcawRiMd+#X+_x&d!},<5RkX;2Hzw@x,gavfB-!{CcF&T#Roe;RodwWbBg5urRgaKvHC*_6Vz+<4opieuew&Rmq@d]&Y)X,T#X0Rh}<BqP=4qS9:ReMg/ujReNJw0!/<Jui%!bd{kawwnemRelAxUa?a3#*.&UX(Ya+a/RhvRnQ<o}9Wmtd-#Y&RgSRmw9;Rmxay=Rmyg-vaRmuxEhSrNu,v-voC!%(aR.a(a7+1Ro1>Ro5CE{A9b]{@;5x#eO{:g;urRi+KrNA!%(Ro3>Ro79;Ri_Ku@>{;&!x%gX|{KunA_+g5QRj/g3u5Rj#g>uERj%wio/xRhS&!,!#^1U}wba{8>>@=be}qC@:D5ba{7Ku+A&!}x?ba}t>>@=be}se(aA^^^Uat!b0#{pa+awUazbGa#aLb9bgaWac'a5TbS=Br!d1#`%scp_Jvl!#rT>Re0JvX&!VyN=H{Fcm#U&:pY=ReaJv2&!]h0=]nUJvG'!6Vy|=<r%JrM_=]h2@Wlud'#)U'Wf'b]{i=]h/Jvh!&~BpWg=v]RnMx+ny#'Nu;pVwjnu=]nwxJnx,T#`&Reqwjnt=]nvieu9vrRjLLuYwP(#+!th@wih5pX~Gr'g5v/Rh4KunA'!-CARnP@wwiN:Rm_9x'cvw>!|l=<saKvAA!0&3@q}>w^e1bp#&Re2Re3BDx7gH#T|f5H|eKuZ>!%(:qNAH{]Jv6!+3B2B9=b^{X<5<B92:E{ZLvhwA(a;a%!igQuyRmad+#Y}m@3Rh5d8#X'X*:AqUAHzmaxwbh<aXRnVcF}RT#Nw&cj#U(BWnug/vsRntdka)(a3+.Zb7aYYan1!bVa@Xa}[y^@b[{G=H{+hFu73Rj&Pv#5ReQcK%T#sig1v{Rj'Ku+D#'!t]~Grm~?rkKuMB!01d5#`'Vy.ta3Dtu~Hroc8#'{^45s85AwZbP&!#Rn!wghxWn#KvEA!)&2RlA2RlBx:h|#(T,=]j09Wobz>x]z/@awRoTd+#Y(az]hFhCrm4d,#Y+jTv|Q~EfMj]uNr|~FRfOdCa!Xa9_X#@<plJvf!%b`{(9;Rgwc;.!#2x7cw#T|UDb]|T5Ju={(!=@E{&Jv)&!Ab`{'awJvf!~*>>@=be{#KuY>!+&4Ezyi[ugv&RjIdea+T)#UXa&T-T&a!Rh9auRmW=]kLg5vuRn+g3u4Rn-Ow6ARn,hHus5xNk?#UX(U~)/g8v0RkD~AwkkF?Ri.OuNBwkkA?Ri/d|a2`a*^UYa.!aBTZaTa'Xa;!(!2!-a#b2[yC>6Vyq3[xr2Wi?g1rusVh%s?DtF~<5rbJs;%!DtBfswKtCj[uvuSsEu3RgVx3o:u+wN'*Zt;@3rd~Grh~?rfg8w)Lq)qE&-a%!>bI|`jWv0vV~EfCjTv|vV~Ef@j]uNpn~FRfBcK#T']gWNu7x,k7q4ai(0!hHv8<RhmkMu9vrsBuev/RhlCJvB!,g<v{wchh~@:Rhji[vrv{wchi~@:RhkdS&a5UY#Ta!RgPwwiI5BwciI~@:Rh`x'iJvj'!5]iJPu8Bwch]~@:Rhach)U#h3rp]gLh@t|Ax,hTq3ah!-(~@:Ro0Ou!5RhXj^v(pyw8unRhVd|)`,^UYas!a?/a2Z'a^Ta{Tb7Ta(a#!a,Wf&9sZ3DtAadamov=Bqt3[xig8vsRm~>waiL2b`{QJv*_Ouv2qgj<v]v2BqfdR'X*X#Y-@3qr~Gqv~?p6hHv-]glPup5Lq+q?_%*b_{qF{n9b^{rOu4ARhpKvCD!+&~Bqp:5Dbb}nwoiKl&unuTuBv]v+ueunaXRf0=Jvh!0nKufu8v1w&w7q%w&uHrz:Rgnj5w,uxDJq/(!hNw'5ReCk0s2u3w/w'5ReFd>Za&!*UaA=<wkgsRnSJv^!%Refifw3vyRgOKu_B'!,<]gkiiu:w&Rh<=C@a^<B57@2F{[<B5@aW:=3away9A5aW=<B=C@a^<B57@2F{Ie-#`(^^^bCara.b8aza6!/bZ,!adTbnTbOb+aFaS!aAT9@Wf~2Wli3Dtl2@d,#Y&RfnRfmJwJZtN~GqyJva&!VyMg<v~Rm%iXuJu3Rm9Jv[_=]ih9wlkDRkCd1#`(@Wg>2Wls3cH#T(@<Rj*=>Ri|b~'#23s9h<~El.d'#Y&Dtxi^rzvdRl#d*#U%(o|B2s`hJwSaxRmDKv4B&!1:Rmdd5#`'Vx}to~Hq{x'f1v3(!BA5ba|bJv_&!Wfug1v]ReIdO+U/Y#&G}-8wze=Rh{g1v]ReHg/uQRf/by#)ibQwERl/cH#T(@<Rj+=>Ri{cNu+vlax-!(#a0qa9<Rii2;;bU{H;x<i=&X#Rk`<4wwi=C9H~8xAI(Y#<azRi@45wXI<B9;5bb~7dL(X#Xa(+!aL6Vy{g5QqOau:5au2@ay547EzbxOcU(UX-T#Ta#:Cbb|A?wjh/b_|SOw6ARgtihr}u7Rhy<d1#T)X1@@=I|~=ay<2@@=aybb}Sj3vLv;<d,#Y(56H}A978H}@dGpvs@uAu`vcw9*!aFa+ai%(b!aXa8.a?a[ozWey=sU2@G}Nch&U#Rf_WexKu+D#'!t:~Gr`~?r^j]uNr|~FRg*j^psurwJt|RmcKv)@&!)7Rkv~Br[@wxfO:Rl3co#U'6Rezj_q#vIuavjRltwzeyh@vr5JqD0!>aY?C9:9au@9Cb]}9cl#U*5;5<H||jbuus1ucv&Rfvg1v~d/pppzqFr^a--a~!aMat1(hFv;Wiz@@=Izoj5uuv-7Rix~Cw`fk2WlVcZ#X,k)u3vWs@u2]ktg;wEx'fBq(_2Wg/jTv|vV~EfoJv]!15x'hzqG!(P~EfU~CRl_j6v(us5x4i-#T(2WmZ?C2F|d>Kq<aj1!*jTqIsBv=Wl`~Cw`fi2WlWj`v0u*~>RlR=c>Z,k#u3vWs@u2]kr<c1Z+jTqIsBv=Wla~Cw`fm2WlXdmb3!a{(arZa`bkTa%TbQTa-a9+c'!aM!/[yL=Bqug.w'RifhFvyDRj.g>vgwyk^9]k^Jv3_@WfbAARkhJw2_[x|JvB_wkoIRoKwkoJRoLd'(Y#<]gm=<9<H|yd'%_X#skDtb3awwqkgNulRkgdB#^',9:p'hJwSaxRmEBwVb8@4=H|qLu+w50&!)@3qs~?pU>Awwn;;Rn=c:Z'ARn<=<qwKvC@!/&~BqqJv6!&]eVb^z^xRge'/a%+^`#Sge}6<4Rn3=]n0Pw2>Rn8Jw0!&>Rn:>Rn6cY#a7+!a&=<wkaNw~h3z_c5Z{=wjh#=]nLKv^D!&)Vyz=bW|swYb<WetcG#T(2wxa@qVx@gD#Y&b^|V5JwG&!5bb|pg/w&RgD@x=kHs=uAvn!a%%/'+RmSRh694Ro`g-vaRmRhHv-]mlxCcS#`&ba~.5cD#Ta)P~=d,#Y(56H{>978H{Dd_#{2^Y%_+qbbb{6g3sERhsbU{?dfa.,`a(Xa<!aiX#(55RiG54RiHcI#T'WiU3RiVNvdwtfcRlKNvdd,#Y&RlHRlExQgf.1*^T'X#Sgf}6Wn4=]hfPrk>Rn7Jw0!&>Rn5>Rn9Lunw?&a2!,5<oq@@wqfdRlJj5Q~=d,#Y(~ARfcOuN]fdDKw;ay(}i!547E}j?cI#T(@5bV}iCbV}hdv(^^Tb?a40,b##Tbo!a*bR!a<b|a/!aKai!aU[yK=]o^g:v>ReGJwPZtK<7Rh+h<~El,Pv#5ReR@awwxjCg,ulRjDJv6&!]j!z?aQeeg>w=Sh<eeJw;!&axEzOg,Qosc!#*:wkeJ]eJ>x'h-u(!%Ro.w~h.zPdNZ(X,Ya![x{;9ReY;wkgxRiF:x?ap#Y&RmUg<s2Rkod]+UY0TZ'!a&A9sw<=bczLNvuw{gqzNhJwSaxRmCKuLay!#&s_Rf-55b^{uJvZa!!c%#(55Ri654wmiu5RiuawLu,vp!+}^%b_}Y9;wkgxba}o>A9:=b^}zKuh=a''!3awRk3c*'!#aHRk6c+Z&Rk5Rk4Jv)&!awRjSawd9*`#0?C2@EzMj8u<uJ5RmbjQrquJu3x,k>uq@_+=ayb^|W~ARkEOuN]k@7dhzV^X/X&a-#zRzSb`zXcJzTT#2WkVKvDBzW!%FzY9;5bbzWjQrquJu3Jw3%!b`zU=ayb^zQd:#X(T-a!6Vyywxh}=b]{Jg=u1RiAdGp~qHtzv!w(wA+a+a;<!aJaYai'anasb(=azRmV:Cbb{MLq2vb!%')RjuRjrRjtRjqx3jnqCw3!%')Rk(Rk+Rk&Rk)Lq2vb!%')Rj{RjxRjzRjwLq2vb!%')RjsRjpRjfRjex3jcqCw3!%')Rk'Rk*RjkRjl9<CbbzfOu4ARhxLq2vb!%')RjyRjvRjhRjgx=joq*uKvb!%')+-Rk.Rk%Rj~Rk-Rk#Rj}x=jdq*uKvb!%')+-Rk,Rk!Rj|RjmRjjRjidAq&qKs@uAv8Aa.'*-a@a&0!aM@a5[y73Dsy3Ds|3Dt):wxgI2sHJwJZt.~Gqxwsf0ikrzt}Rl0Jvy_[xj~HqzKv_A|D!&WfP8axRoVcf,U#k(v]v+ueunaXRf1Ju}'!g8u#Ri=jQw!sCunLprq>!,')~<5qeGzq9F{W=c##%s5au:5aU3CBE|;d4#X(D!a&6Vygx(b;#(=]ed?C2F{N<capoq2r[a&!aPa9,'Pw;5s:@@=I|,55w_h|@@=IzcP~=x'fCqB_2Wl2>aU@@=I|1OuNBc1Z+jTqIsBv=Wlc~Cw`fl2WlZ~AcTa%!Z+jTqIsBv=Wlb~Cw`fh2WlYk+uNqJsBv=WlSg,u3dca3#UXaMYa)TaB-=cM|7T#<bI}l5@B932:aV2G{BOuNBJq:|M!5Ezt=<B=C@a^<B57@2F{v>cB{/T#=ay<bI{3Jv6!a.6BKq0ah&+!5E}HP~Ef{978BaU@@=Iza<7d#.Y#978BaU@@=IzH~AJq0!(@@=IzG978BaU@@=IzFe,aU*Y&^^^bvJb,b:bFad!a,c2Ta>aL.bo6!a#CbTa'T#Re{2Wlh2@G{yg6t~Ro_NvdRfticuRQRllJv3&!x&c|zs@Jw3!%RflwpfkRlpKuL;%(!Re<@G|C2GzdhIvuBwgjAg-u0RjAKQB%!(GzZ@G|5NuuRl7d='T+Y#Vy[g<v~Rm!==G|>JvA!)@wma=]m1ifuaw&RmnLs@vT'!|/+[y,g:v>ReTJw1!#qX=x!eC{bLu+wT&)ZtZauq_~Graci&U#F|89:r_Lupvq!.)&2RlG8RfaC=x!eF{_h?rpWlmd&'!#X|&]k::xJey#`'T|+<E|&2@H|%dE#(^,g;u.RiEg6vjRiC9xCkA{O|zY#g=ucRmXKs0@!&*@G|m@awRknJuh!,3d(}gY}eJvj!%Rm):Jw3!%Rm+Rm-Ls0w(&!a(a#@b[|6cZ#X'7RkxWgAOu4ARn'dH'U#Y*Vz-Wm'CARm}d]*#a%^a*T'aK!a<9bV{PC=p*Jw4!&SgxcbB5r]idw(wBRmF7xFkt#&`(Rm/Rm8E|!JuY_9:Rl5=wrgr2:bbxd@xXfB(a*#T+!.X0X1Ta/a'T&RlDRfL>RlyARl9b[z[>RfZ:RlL:RfRwlg/ARl;9;RlxKv,A/!%7s69<74=BA5ba{-8Bde#`a<XaKYa1,a'P~=wxfB2bZ}}?C972@@=I}r8@55B9;5bb}G978B2@@=aybb}3j3vLv;<Jw3&!>Rfk=ayb^}4~Ad1#`*@@=aybb{w2@>==<bbz]dx+UY#^UaF!a9!bB'Ya1.!ajXa#%olRhD[y=3Dt#Ov5BrHKuMB%!(Rf^Wep~HrJwkiQjKr|~FRg)Ku+D#'!t5~GrF~?rDdV)UY,Z/_7RkuG{<~BrBg,rlsO:235B@bX}|d?a1!#`(6Vyn5@d##Y+jTv|vV~EfIj]uNpn~FRfH7Lq2vb1!a9-978BaU@@=Iz9978BbU}#~AJq0!(@@=Iz8978BaU@@=Iz7~AJQ|}!978BbU}!JvkaK!AdUa21-U#`a+(g/vsRn~Ou!5RPj:rmu9WhOjXuvvNr}:RhAj^v(pyw8unRn[kPr}p|u7vwv]RiSBd;pppzq@qHQa?(b.!a.a`@.|xa(hFv;Wiyj5uuv-7Riw~Cw`fg2WlU978BbU|wOuNBJqG!(P~EfD~CRlQcZ#X,k)u3vWs@u2]ksg;wEx'f@q1_2Wg.j]uNpn~FRfqJv]!15x'h{qG!(@@=IzK~CRl^j6v(us5x4i,#T(2WmY?C2F{1>Kq<aj1!*jTqIsBv=Wld~Cw`fj2Wl[j`v0u*~>RlT=c>Z,k#u3vWs@u2]kq<c1Z+jTqIsBv=Wle~Cw`fn2Wl]dn1#c(a(b^a2!b/bAT(bj!aDa7bu,a_a{c0!2T0g:v>ReD2@G{42@G{5~DpM~<5rc=Bx6i>{RT#RnI@zCx]y]z:2Jv[!zr5Awyk]9]k]dD(Y+X#6Vz.g=wKtgwhaCwgmTWj2Lu,w%_+/[y-B;b^xeg3u3Rj-2@bX{*KrJ<!+'@Wg(g?QRlC@Jv`!%b[zIwsfII}8JQ_@w|kW|=Jv(%!AqcOuNBJvEzh!bYzjLs@wP#(0!oy@>RkdJwMZtc3Dtd@BcG#T'9bWxg2@2Fznd*#Y+;2x'c}w<zizixNgwa#Z'U+!/!a'!a+w~g~z6wcn{Rn}wcnzRn|5Rh%=]nJg5vuRmvNvdRlvcprJu}w*az*a#!%.a.'Bot9qT]kj@Wg'ay2Gzv@Jv`!%b[zEwsfHI}1;ck#Ux`<Cbbx_Lu+w!a&0*!wko*wwo,So,}6Juqxf!E}PigQuyRm`d3(`#8>Rn%:A5B;bZ~%KvhCa!a2!x>k7#Uxb@b{#xaRk7Jw0!)>wwhlShl}6>wwhmShm}6CJvB!.x'hhvj{!!5Bwkhhbaz}x'hivjz~!5Bwkhibaz|xEhTrNu,v-vpD!a%&/)a3a.,%Ro2t[CE{)@3re9b]{%wjo09:rgc:Z&Ro6=<riifuaw&RmoKrNA!%(Ro4>Ro89;Ri`dSaL'UYzxZb)7Rka3xRhT&!,!#^1U}vbaz{>>@=be}yC@:D5bazzKu+A&!}{?ba}y>>@=be}wxBh[t`u~vJvr!%a!a()a,a0a4RoC=]o;Ju(!%RoGRhdwjh`=]oAg>w#Ro?g5vuRo=NvdRl|Ku]C.!&;RoEJvB!%RoORoMBx'h[v+_?w~h`}~5?w~hd~!xKh]oiptu-utv.vp!#%&a30a@a'a+(a/aOp(o~p!RoDJu(!%RoHRhewjha=]oBNvdRl}g>w#Ro@g5vuRo>c[#X']o<CauRoRAd-#Y':RkpauRoQKu]C.!&;RoFJvB!%RoNRoPBx'h]v+_?w~ha}t5?w~he}ue!/UbhYacXaW^Tc&a;b:a-c/#b&aja1(!cL+!bKbt!bmcRc9aIc?8[yW3Dtt94Rg`Jv}!&SiRMzBhEebShEMNuPRe>x7gL#TzuwjirRipc<Z&>on;>z=h-MSh.Mwqczx'a7vj&!>Re4@=ResJt__NuPRi*NuPRi)j]uNr|~FRfzKrJ>_+@Wfy@Wf]2WocKrJ<!+'@Wg%g/QRl@@Jv`!&awRl<wsfFIzgLu(w*!.*&ShBMwvhIRhI9;RhNx1hK'!#Sn]Mx1hK~0!#:2<H~7cNu+w7D*'1ZtW>Rn1~?rOc:Z&Rn2=<rQ<7wjh&=BSnLMc]#X(6Vz)w[b=a!U#9wzgMc3#&(RgMRitRis<x,gKt`ax!&+SioM=BSilMc3#&(RgKRinRimKurB,!&SiQMzBhDebShDM6BJQ!(P~Efx978B2@@=I}WLrJw!!,a*&@G}O@9wkibRid@@x'fKwC!&SlDMSfLMjUv~Q~EfKKv3@a+!(hFv-]mpx/hYZ(C5RiWz<o/MwkhY?So/M@x,gbvfB*&!SgEM:SoeeehFu3:Rgbda(,^TZa)X/7Sg[eb:2RgI~BrMC@wgkc:wwkcRerx3h(uUvK!&*,SnOM4Sh*MArRg;wHRh(x=h;rJvPwI!a4',a'0@Wg&=BSh/Mg>w=Rh=g3w*wwgGRgGcW(X#;Sg}M2Gzk@Jv`!&awRl=wsfGIz`dKZ*T'Y-:RhR7RhQg5u-p`j6v(us5d,#Y+~Awkia?RicOuNBwkibba}Ld6p~tyu_vbAa'a+!a/'a3aEa8a!>Sh,ebJv{!&Sh@ebSaReb9;SgwebNuPRi(NvdRl)NuPRi'hHu^<Rm^Jvv_@Wl(g;u1Si/ebKu'B&!*Sh?eb@Wl'z@aPeb95Si.ebcpputyvjB)!,&a+0a%ShAMWeK@G}C@WfJ9;RhMwvhH9w{ia}ix,hJvRA1(!zAn[MRhHx1hJ~*!#hFv(BSn[MBJQ!(@@=I~'978B2@@=I}2db.Ua<'X}+T#a0XaG2G}E;wkg|wuh!Rh!x,hZu,@)!&So0MVy)C5RiXACJvB!&5RiY5RiZg8w)cG}*T#2@bU}=KsA>(!a.3wkhZba~(x,h^u(A!&(SoCMRhb5Bz=h[eb?w~hb~6x,h_u(A!&(SoDMRhc5Bz=h]eb?w~hc~6e)aA1T#T,^^^c-bMb&blcPaP(a/!0!bA=b5c@a(!bfbrc#2afwmhARnjwchORnp2Wlf3DtsNvdRl-2@wpa<]m0bx(#:awRk2@Jw3!%RfhwpfgRlnKQB%!(G{V@G|'NuuRl6d='T+Y#VyUg<v~Rl~==G|<Jv+'!aYShC}6@B<5?ba~8@Jw3'!g2QRljhLrpWlOd+#Y'g.w'rIg>w*wgj@g-u0Rj@Lu+wT&)ZtUauq]~GrGci&U#F|39:rELrNvj!.%*RhCwunfw~nf~:9;Ri]>wtnhg;wHRnhx3hDs@v~!/+'@Wfr@9RkSNu&Rlo=@<5GzoKs0@_+@Wl+@awRkmJuh!-3d(}pY#qWJvj!%Rm(:Jw3!%Rm,Rm*de&!1U-U#`)Re;@G|.@9Ri82@wjfvRlq=@<5GzpLvOvr!).&2RlF8Rf`C=x!eE{.Jw3_g2QRlkhLrpWlPde(!#U{s,UXa*Ta'[y'g:v>ReS;x0PZ&RnlRnn~HrKJw1}f!=x!eB|2w]aP(#Xa&a*Ta.Ua2a7=]iOd'#Y&Ro&WnWg;u.RiDg6vjRiBNvdRlzhNvj]nYJuW_2Wm3x)kFze{9d])!a.!,Y01!#&aC!a3RndC=ox~BrC@2b^{pg,rlse7x'ksuq!%Rm.E{xidw(wBRmGx9o+)X#wwo-So-}69:Rl4@xSf@a#XZ'X)X,Ta(/ARl8b[xc>RfY:RlI:RfQwlg.ARl:9;Rlwdn'#^XafaQa1X1TaHTa)@b[{zcZ#X'7RkwWg@Ou4ARn&x)kG#{,g7u/RkGdH'U#Y*Vz'Wm&CARm|bx#(A]gUbUzJj9Q~=d,#Y(56H}l978H{U7d,0#U*2>ABb_xZ978BbU{e~AJQ{g!978BbU{hxMh?ad{oUYZ.x1h?{l!#:2<H{mx3n[t{vl!,&a%3Ro(z=iS}6ARnr=Bwsn^wvn`Rnbd`*T}B0!#^X'BG{c9b]{a>>@=be}F?JvS!&BG{d7BG}(Bde#`a1X,Ya@!a'P~=wxf@2bZ}I56B2@@=aybb}08@55B9;5bb}<j3vLv;<Jw3&!>Rfg=ayb^}&OuNBKuLA!)a!P~=x#fD{f2@>==<bbzl?C972@@=Ix^d6rSu,v7w*C(0a)a6#B+a%!sQ[y?3Dt%3[xn~<5rLOu!5p@Ku+D#'!t7~GrP~?rNKvlaya7'!h+v-5qMg=t|cd,U#5AAaa5Abb{S@52B5@a[@52B5Gx[iXueu;d<#`a(!/549C;ag>23ExY5@Dah89b^~689Jv)!~2b[~1Lv'w(%*!a#bX|aPrmawRe]keu7uhv-q6rxu,q`xTo]/a5aU!bNaDXbi!b-!ao!b<bwA!#5@B932:aV2G|:d-)Y#hJrL>RhG<7@C5<H|_=Cau:5aj5@B932:bJ|ng>vIbs)#?C2F|9jPv0w.vISh-MKvUaz(.!9ABbb|[5;5<H|Eg>unwfh;9:4E|YjQsBt|vjx'hYq3!(?C2F|J:2<BaY?C2F|GOu!5x,g|p{ah!-(?C2F|c9:4E|OjXuvvNr}:Rh&i[w*t|cd+U#jJvsu)vsSn~Mkfrmu9p}u7vwv]So!McW#Xa!ax5@A5aY:5;5<H|>kJv~vYrquJu3x4ib#T)2@SmZM?C2F|Bj:rmu9@xPhI(a*a#U#`a3-5Abb|L~@:RhK9:4E|0@52B5G|#C::aY?C2F|-:2<BaY?C2F|.5Jvk!a)javYrquJu3x4ia#T)2@SmYM?C2F|HAxPhH(!a#U#`a*-5Abb|4~@:RhJ9:4E|R@52B5G|F:2<BaY?C2F|Sc^#Xa2j=Qq5CJvB!-g<v{z;hhM?C2F|Zi[vrv{z;hiM?C2F|XKsA>!a)-g<v{z;h[eb?C2F|]i[vrv{z;h]eb?C2F|^iZu.vix,hZq3ah!.(?C2F|QOu!5ShXM:2<BaY?C2F|P",13494,2713,49,25,61),hj;{let e=hj||={};e[e.VALUE_LENGTH=49152]=`VALUE_LENGTH`,e[e.FLAG13=8192]=`FLAG13`,e[e.BRANCH_LENGTH=8064]=`BRANCH_LENGTH`,e[e.JUMP_TABLE=127]=`JUMP_TABLE`,e[e.VALUE_MASK=8191]=`VALUE_MASK`}var gj;{let e=gj||={};e[e.AMP=38]=`AMP`,e[e.NUM=35]=`NUM`,e[e.SEMI=59]=`SEMI`,e[e.EQUALS=61]=`EQUALS`,e[e.ZERO=48]=`ZERO`,e[e.NINE=57]=`NINE`,e[e.LOWER_A=97]=`LOWER_A`,e[e.LOWER_X=120]=`LOWER_X`}var _j=32,vj=21,yj=2097151,bj=2047,xj=0;function Sj(e){let t=e>>>vj;return t===bj?xj:t}function Cj(e){return e-gj.ZERO>>>0<=9}function wj(e){return(e|_j)-gj.LOWER_A>>>0<=5}function Tj(e){return(e|_j)-gj.LOWER_A>>>0<=25}var Ej;{let e=Ej||={};e[e.EntityStart=0]=`EntityStart`,e[e.NumericStart=1]=`NumericStart`,e[e.NumericDecimal=2]=`NumericDecimal`,e[e.NumericHex=3]=`NumericHex`,e[e.NamedEntity=4]=`NamedEntity`}var eM;{let e=eM||={};e[e.Legacy=0]=`Legacy`,e[e.Strict=1]=`Strict`,e[e.Attribute=2]=`Attribute`}function tM(e,t,n,r){let i=(t&hj.BRANCH_LENGTH)>>7,a=t&hj.JUMP_TABLE;if(a){if(i===0)return r===a?n:-1;let t=r-a;if(t>>>0>=i)return-1;let o=e[n+t];return o===0?-1:n+i+o-1&65535}if(i===0)return-1;let o=i+1>>1,s=n+o+i;for(let t=0;t<i;t++){let i=e[n+(t>>1)]>>((t&1)<<3)&255;if(i===r)return s+e[n+o+t]&65535;if(i>r)return-1}return-1}function nM(e,t,n){return n===1?String.fromCharCode(e[t]&hj.VALUE_MASK):n===2?String.fromCharCode(e[t+1]):String.fromCharCode(e[t+1],e[t+2])}function rM(e,t,n){let r=t+1,i=0,a=r;if(r<n&&(e.charCodeAt(r)|_j)===gj.LOWER_X)for(a=r+=1;r<n;){let t=e.charCodeAt(r);if(Cj(t))i=i*16+(t-gj.ZERO);else if(wj(t))i=i*16+((t|_j)-gj.LOWER_A+10);else break;r+=1}else for(;r<n;){let t=e.charCodeAt(r)-gj.ZERO;if(t>>>0>9)break;i=i*10+t,r+=1}if(r===a)return 0;r<n&&e.charCodeAt(r)===gj.SEMI&&(r+=1),i>1114111&&(i=1114112);let o=r-t;return o>=bj&&(xj=o,o=bj),o<<vj|i}function iM(e){return function(e,t,n){let r=mj,i=e.indexOf(`&`);if(i<0)return e;let a=e.length,o=0,s=``,c=r[0],l=c&hj.JUMP_TABLE,u=(c&hj.BRANCH_LENGTH)>>7;do{let t=i+1,n=e.charCodeAt(t),c,d;if(n===gj.NUM){let n=rM(e,t,a);(c=Sj(n))>0&&e.charCodeAt(t+c-1)!==gj.SEMI&&(c=0),d=c===0?``:fj(n&yj)}else if(Tj(n)){c=0,d=``;let i=n-l,o;if(i>>>0<u){let e=r[1+i];o=e===0?-1:u+e&65535}else o=-1;let s=o<0?0:r[o],f=t+1;e:for(;f<a;){for(;(s&(hj.VALUE_LENGTH|hj.FLAG13))===0&&(s&hj.JUMP_TABLE)!==0;){let t=s&hj.JUMP_TABLE,n=(s&hj.BRANCH_LENGTH)>>7;if(n===0){if(e.charCodeAt(f)!==t)break e;o+=1}else{let i=e.charCodeAt(f)-t;if(i>>>0>=n)break e;let a=r[o+1+i];if(a===0)break e;o=o+n+a&65535}if(s=r[o],(f+=1)>=a)break e}if((s&(hj.VALUE_LENGTH|hj.FLAG13))===hj.FLAG13){let t=(s&hj.BRANCH_LENGTH)>>7;if(e.charCodeAt(f)!==(s&hj.JUMP_TABLE))break;f+=1;let n=t-1,i=o+1,a=0;for(;a+1<n;a+=2){let t=r[i];if(e.charCodeAt(f)!==(t&255)||(f+=1,e.charCodeAt(f)!==(t>>8&255)))break e;f+=1,i+=1}if(a<n){if(e.charCodeAt(f)!==(r[i]&255))break;f+=1}o+=1+(t>>1),s=r[o];continue}let n=s>>>14,i=e.charCodeAt(f);if(n!==0){if(i===gj.SEMI){c=f-t+1,d=n===1?String.fromCharCode(s&hj.VALUE_MASK):nM(r,o,n);break}if(n===1)break}let l=tM(r,s,o+(n||1),i);if(l<0)break;o=l,s=r[o],f+=1}d===``&&(s>>>14,c>0&&(d=nM(r,0,0)))}else c=0,d=``;c===0?i=t:(o<i&&(s+=e.slice(o,i)),s+=d,i=o=t+c),e.charCodeAt(i)!==gj.AMP&&(i=e.indexOf(`&`,i))}while(i>=0);return s+e.slice(o)}(e,!0,!1)}var aM=class{src_Any=aj.source;src_Cc=oj.source;src_Z=uj.source;src_P=cj.source;src_ZPCc=[this.src_Z,this.src_P,this.src_Cc].join(`|`);src_ZCc=[this.src_Z,this.src_Cc].join(`|`);cache={};opts={maxLength:1e4,urlAuth:!1,schema_names:[]};constructor(e={}){this.opts={...this.opts,...e}}set(e={}){return this.opts={...this.opts,...e},this.cache={},this}escapeRE(e){return e.replace(/[.?*+^$[\]\\(){}|-]/g,`\\$&`)}nestedPairRE(e,t,n=4){let r=this.escapeRE(e),i=this.escapeRE(t),a=`(?:(?!${this.src_ZCc}|${r}|${i}).)`,o=`${r}${a}{0,1000}${i}`;for(let e=2;e<=n;e++)o=`${r}(?:${a}|${o}){0,1000}${i}`;return o}get_text_separators(){return this.cache.text_separators??=/[><\uff5c]/}get_pseudo_letter(){return this.cache.src_pseudo_letter??=RegExp(`(?:(?!${this.get_text_separators().source}|${this.src_ZPCc})${this.src_Any})`)}get_ipv4_addr(){return this.cache.src_ip4??=RegExp(`(?:(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])[.]){3}(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])`)}get_ipv6_addr(){let e=`[0-9A-Fa-f]{1,4}`,t=`(?:(?:${e}:${e})|${this.get_ipv4_addr().source})`;return this.cache.src_ip6_addr??=RegExp(`(?:(?:${e}:){6}${t}|::(?:${e}:){5}${t}|(?:${e})?::(?:${e}:){4}${t}|(?:(?:${e}:){0,1}${e})?::(?:${e}:){3}${t}|(?:(?:${e}:){0,2}${e})?::(?:${e}:){2}${t}|(?:(?:${e}:){0,3}${e})?::${e}:${t}|(?:(?:${e}:){0,4}${e})?::${t}|(?:(?:${e}:){0,5}${e})?::${e}|(?:(?:${e}:){0,6}${e})?::)`)}get_ipv6_url_host(){return this.cache.src_ip6_host??=RegExp(`\\[${this.get_ipv6_addr().source}\\]`)}get_ipv6_mail_host(){return this.cache.src_ipv6_mail_host??=RegExp(`\\[IPv6:${this.get_ipv6_addr().source}\\]`)}get_auth(){return this.cache.src_auth??=RegExp(`(?:(?:(?!${this.src_ZCc}|[@/\\[\\]()]).){1,50}@)?`)}get_port(){return this.cache.src_port??=RegExp(`(?::(?:6(?:[0-4]\\d{3}|5(?:[0-4]\\d{2}|5(?:[0-2]\\d|3[0-5])))|[1-5]?\\d{1,4}))?`)}get_host_terminator(){return this.cache.src_host_terminator??=RegExp(`(?=$|${this.get_text_separators().source}|${this.src_ZPCc})(?!${this.opts[`---`]?`-(?!--)|`:`-|`}_|:\\d|\\.-|\\.(?!$|${this.src_ZPCc}))`)}get_path_terminator(){return this.cache.src_path_terminator??=RegExp(`${this.src_ZPCc}|${this.get_text_separators().source}`)}get_path(){return this.cache.src_path??=RegExp(`(?:[/?#](?:${this.nestedPairRE(`[`,`]`)}|${this.nestedPairRE(`(`,`)`)}|${this.nestedPairRE(`{`,`}`)}|\\"(?:(?!${this.src_ZCc}|["]).){1,100}\\"|\\'(?:(?!${this.src_ZCc}|[']).){1,100}\\'|\\'(?=${this.get_pseudo_letter().source}|[-])|\\.{2,20}[:]?[a-zA-Z0-9%/&]|\\.(?!${this.src_ZCc}|[.]|$)|`+(this.opts[`---`]?`\\-(?!--(?:[^-]|$))(?:-{0,19})|`:`\\-{1,20}|`)+`,(?!${this.src_ZCc}|$)|;(?!${this.src_ZCc}|$)|\\!{1,20}(?!${this.src_ZCc}|[!]|$)|\\?(?!${this.src_ZCc}|[?]|$)|`+this.get_path_extra().source+`[\\\\/:%@#&=_~*]|(?!${this.get_path_terminator().source}).){1,${this.opts.maxLength}}|\\/)?`)}get_mail_name(){return this.cache.src_mail_name??=RegExp("[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9](?:[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9]|[.](?=[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9])){0,63}")}get_xn(){return this.cache.src_xn??=RegExp(`xn--[a-z0-9\\-]{1,59}`)}get_tld(){if(this.cache.tld)return this.cache.tld;let e=[...new Set(this.opts.tlds||[])].sort().reverse().join(`|`);return this.cache.tld=RegExp(`${e||`$#none#$`}|${this.get_xn().source}`),this.cache.tld}get_domain_root(){return this.cache.src_domain_root??=RegExp(`(?:`+this.get_xn().source+`|${this.get_pseudo_letter().source}{1,63})`)}get_domain(){return this.cache.src_domain??=RegExp(`(?:`+this.get_xn().source+`|(?:${this.get_pseudo_letter().source})|(?:${this.get_pseudo_letter().source}(?:-|${this.get_pseudo_letter().source}){0,61}${this.get_pseudo_letter().source}))`)}get_url_host_port(){return this.cache.url_host_port??=RegExp(`(?:`+this.get_ipv6_url_host().source+`|(?:(?:(?:${this.get_domain().source})\\.){0,10}${this.get_domain().source}))`+this.get_port().source+this.get_host_terminator().source)}get_fuzzy_url_host_port(){return this.cache.fuzzy_url_host_port??=RegExp(`(?:`+(this.opts.fuzzyIP?this.get_ipv4_addr().source+`|`:``)+`(?:(?:(?:${this.get_domain().source})\\.){1,10}(?:${this.get_tld().source})))`+this.get_host_terminator().source)}get_mail_host(){return this.cache.src_mail_host??=RegExp(`(?:`+this.get_ipv6_mail_host().source+`|(?:(?:(?:${this.get_domain().source})\\.){0,4}${this.get_domain().source}))`+this.get_host_terminator().source)}get_fuzzy_mail_host(){return this.cache.src_fuzzy_mail_host??=RegExp(`(?:`+this.get_ipv6_mail_host().source+`|(?:(?:(?:${this.get_domain().source})[.]){1,4}${this.get_domain_root().source}))`+this.get_host_terminator().source)}get_path_extra(){return this.cache.src_path_extra??=RegExp(``)}get_fuzzy_mail_host_search(){return this.cache.mail_fuzzy_host_search??=RegExp(`@${this.get_fuzzy_mail_host().source}`,`ig`)}get_fuzzy_link_search(){return this.cache.link_fuzzy_search??=RegExp(`(^|(?![.:/\\-_@])(?:[$+<=>^\`|｜]|${this.src_ZPCc}))(?:(?![$+<=>^\`|｜])${this.get_fuzzy_url_host_port().source}${this.get_path().source})`,`ig`)}get_http_validator(){return this.cache.http_validator??=RegExp(`\\/\\/`+(this.opts.urlAuth?this.get_auth().source:``)+this.get_url_host_port().source+this.get_path().source,`iy`)}get_relative_proto_validator(){return this.cache.relative_proto_validator??=RegExp((this.opts.urlAuth?this.get_auth().source:``)+`(?:localhost|${this.get_ipv6_url_host().source}|(?:(?:${this.get_domain().source})[.]){1,10}${this.get_domain_root().source})`+this.get_port().source+this.get_host_terminator().source+this.get_path().source,`iy`)}get_mail_name_validator(){return this.cache.mail_name_validator??=RegExp(`(?:^|${this.get_text_separators().source}|"|\\(|${this.src_ZCc})(${this.get_mail_name().source})$`)}get_mailto_validator(){return this.cache.mailto_validator??=RegExp(`${this.get_mail_name().source}@${this.get_mail_host().source}`,`iy`)}get_schema_names(){return this.cache.schema_names??=new RegExp((this.opts.schema_names||[]).map(e=>this.escapeRE(e)).join(`|`))}get_schema_search(){return this.cache.schema_search??=RegExp(`(^|(?!_)(?:[><｜]|${this.src_ZPCc}))(${this.get_schema_names().source})`,`ig`)}get_schema_at_start(){return this.cache.schema_at_start??=RegExp(`^${this.get_schema_search().source}`,`i`)}},oM={validate:(e,t,n)=>{let r=n.re.get_http_validator();r.lastIndex=t;let i=r.exec(e);return i?i[0].length:0},normalize:(e,t)=>t.normalize(e)},sM={"http:":oM,"https:":oM,"ftp:":oM,"//":{validate:function(e,t,n){let r=n.re.get_relative_proto_validator();r.lastIndex=t;let i=r.exec(e);return i?t>=3&&e[t-3]===`:`||t>=3&&e[t-3]===`/`?0:i[0].length:0},normalize:(e,t)=>t.normalize(e)},"mailto:":{validate:function(e,t,n){let r=n.re.get_mailto_validator();r.lastIndex=t;let i=r.exec(e);return i?i[0].length:0},normalize:(e,t)=>t.normalize(e)}},cM={fuzzyLink:!1,fuzzyEmail:!0,fuzzyIP:!1,"---":!1,tlds:function(){let e=`biz|com|edu|gov|net|org|pro|web|xxx|aero|asia|coop|info|museum|name|shop|рф`.split(`|`);return`a:cdefgilmnoqrstuwxz|b:abdefghijmnorstvwyz|c:acdfghiklmnoruvwxyz|d:ejkmoz|e:cegrstu|f:ijkmor|g:abdefghilmnpqrstuwy|h:kmnrtu|i:delmnoqrst|j:emop|k:eghimnprwyz|l:abcikrstuvy|m:acdeghklmnopqrstuvwxyz|n:acefgilopruz|o:m|p:aefghklmnrstwy|q:a|r:eosuw|s:abcdeghijklmnortuvxyz|t:cdfghjklmnortvwz|u:agksyz|v:aceginu|w:fs|y:et|z:amw`.split(`|`).forEach(t=>{let n=t.indexOf(`:`),r=t.slice(0,n);for(let i of t.slice(n+1))e.push(r+i)}),e}(),urlAuth:!1,maxLength:1e4},lM=class{schema;index;lastIndex;raw;text;url;constructor(e,t,n,r){let i=e.slice(n,r);this.schema=t.toLowerCase(),this.index=n,this.lastIndex=r,this.raw=i,this.text=i,this.url=i}},uM=class{__opts__;__schemas__;re;constructor(e={}){let{rebuilder:t,...n}=e;this.__opts__={...cM,...n},this.__schemas__={...sM},this.re=t||new aM,this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)})}add(e,t=null){if(!t)delete this.__schemas__[e];else{let n={normalize:(e,t)=>t.normalize(e),...t};this.__schemas__[e]=n}return this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)}),this}set(e={}){return this.__opts__={...this.__opts__,...e},this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)}),this}test(e){if(!e.length)return!1;let t,n;for(n=this.re.get_schema_search(),n.lastIndex=0;(t=n.exec(e))!==null;)if(this.testSchemaAt(e,t[2],n.lastIndex))return!0;if(this.__opts__.fuzzyLink&&this.__schemas__[`http:`]&&(n=this.re.get_fuzzy_link_search(),n.lastIndex=0,n.exec(e)!==null))return!0;if(this.__opts__.fuzzyEmail&&this.__schemas__[`mailto:`]&&e.indexOf(`@`)>=0){let n=this.re.get_fuzzy_mail_host_search(),r=this.re.get_mail_name_validator();for(n.lastIndex=0;(t=n.exec(e))!==null;){let n=e.slice(Math.max(0,t.index-65),t.index);if(r.test(n))return!0}}return!1}testSchemaAt(e,t,n){return this.__schemas__[t.toLowerCase()]?this.__schemas__[t.toLowerCase()].validate(e.slice(0,n+this.__opts__.maxLength),n,this):0}match(e){let t=[],n=this.re.get_schema_search(),r,i,a,o,s,c,l=!1,u=!1,d=!1,f=0;if(!e.length)return null;for(n.lastIndex=0,this.__opts__.fuzzyLink&&this.__schemas__[`http:`]&&(r=this.re.get_fuzzy_link_search(),r.lastIndex=0),this.__opts__.fuzzyEmail&&this.__schemas__[`mailto:`]&&(i=this.re.get_fuzzy_mail_host_search(),i.lastIndex=0,a=this.re.get_mail_name_validator());;){let p=Math.max(f-1,0);if(i&&a&&!d&&(!s||s.index<f))for(i.lastIndex<p&&(i.lastIndex=p);;){let t=i.exec(e);if(!t){d=!0,s=void 0;break}let n=a.exec(e.slice(Math.max(0,t.index-65),t.index));if(n){if((s={schema:`mailto:`,index:t.index-n[1].length,lastIndex:t.index+t[0].length}).index>=f)break;i.lastIndex<p&&(i.lastIndex=p)}}if(r&&!u&&(!o||o.index<f))for(r.lastIndex<p&&(r.lastIndex=p);;){let t=r.exec(e);if(!t){u=!0,o=void 0;break}if((o={schema:``,index:t.index+t[1].length,lastIndex:t.index+t[0].length}).index>=f)break;r.lastIndex<p&&(r.lastIndex=p)}let m=s,h;if((!m||o&&(o.index<m.index||o.index===m.index&&o.lastIndex>m.lastIndex))&&(m=o),!l)for(;;){if(!c){n.lastIndex<p&&(n.lastIndex=p);let t=n.exec(e);if(!t){l=!0;break}c={schema:t[2],index:t.index+t[1].length,lastIndex:t.index+t[0].length}}if(c.index<f){c=void 0;continue}if(m&&c.index>m.index)break;let t=c;c=void 0;let r=this.testSchemaAt(e,t.schema,t.lastIndex);if(r){h={schema:t.schema,index:t.index,lastIndex:t.lastIndex+r};break}}let g=h;if((!g||s&&(s.index<g.index||s.index===g.index&&s.lastIndex>g.lastIndex))&&(g=s),(!g||o&&(o.index<g.index||o.index===g.index&&o.lastIndex>g.lastIndex))&&(g=o),!g)break;g===s?s=void 0:g===o&&(o=void 0);let _=new lM(e,g.schema,g.index,g.lastIndex);_.schema?this.__schemas__[_.schema].normalize(_,this):this.normalize(_),t.push(_),f=g.lastIndex}return t.length?t:null}matchAtStart(e){if(!e.length)return null;let t=this.re.get_schema_at_start().exec(e);if(!t)return null;let n=this.testSchemaAt(e,t[2],t[0].length);if(!n)return null;let r=new lM(e,t[2],t.index+t[1].length,t.index+t[0].length+n);return this.__schemas__[r.schema].normalize(r,this),r}tlds(e,t=!1){return e=Array.isArray(e)?e:[e],t?this.__opts__.tlds=this.__opts__.tlds.concat(e):this.__opts__.tlds=e,this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)}),this}normalize(e){e.schema||(e.url=`http://${e.url}`),e.schema===`mailto:`&&!/^mailto:/i.test(e.url)&&(e.url=`mailto:${e.url}`)}},dM=0x7fffffff,fM=36,pM=1,mM=26,hM=38,gM=700,_M=72,vM=128,yM=`-`,bM=/^xn--/,xM=/[^\0-\x7F]/,SM=/[\x2E\u3002\uFF0E\uFF61]/g,CM={overflow:`Overflow: input needs wider integers to process`,"not-basic":`Illegal input >= 0x80 (not a basic code point)`,"invalid-input":`Invalid input`},wM=35,TM=Math.floor,EM=String.fromCharCode;function eN(e){throw RangeError(CM[e])}function tN(e,t){let n=e.split(`@`),r=``;n.length>1&&(r=n[0]+`@`,e=n[1]),e=e.replace(SM,`.`);let i=function(e,t){let n=[],r=e.length;for(;r--;)n[r]=t(e[r]);return n}(e.split(`.`),t).join(`.`);return r+i}function nN(e){let t=[],n=0,r=e.length;for(;n<r;){let i=e.charCodeAt(n++);if(i>=55296&&i<=56319&&n<r){let r=e.charCodeAt(n++);(r&64512)==56320?t.push(((i&1023)<<10)+(r&1023)+65536):(t.push(i),n--)}else t.push(i)}return t}var rN=e=>String.fromCodePoint(...e),iN=function(e){return e>=48&&e<58?26+(e-48):e>=65&&e<91?e-65:e>=97&&e<123?e-97:fM},aN=function(e,t){return e+22+75*(e<26)-((t!=0)<<5)},oN=function(e,t,n){let r=0;for(e=n?TM(e/gM):e>>1,e+=TM(e/t);e>455;r+=fM)e=TM(e/wM);return TM(r+36*e/(e+hM))},sN=function(e){let t=[],n=e.length,r=0,i=vM,a=_M,o=e.lastIndexOf(yM);o<0&&(o=0);for(let n=0;n<o;++n)e.charCodeAt(n)>=128&&eN(`not-basic`),t.push(e.charCodeAt(n));for(let s=o>0?o+1:0;s<n;){let o=r;for(let t=1,i=fM;;i+=fM){s>=n&&eN(`invalid-input`);let o=iN(e.charCodeAt(s++));o>=fM&&eN(`invalid-input`),o>TM((dM-r)/t)&&eN(`overflow`),r+=o*t;let c=i<=a?pM:i>=a+mM?mM:i-a;if(o<c)break;let l=fM-c;t>TM(dM/l)&&eN(`overflow`),t*=l}let c=t.length+1;a=oN(r-o,c,o==0),TM(r/c)>dM-i&&eN(`overflow`),i+=TM(r/c),r%=c,t.splice(r++,0,i)}return String.fromCodePoint(...t)},cN=function(e){let t=[];e=nN(e);let n=e.length,r=vM,i=0,a=_M;for(let n of e)n<128&&t.push(EM(n));let o=t.length,s=o;for(o&&t.push(yM);s<n;){let n=dM;for(let t of e)t>=r&&t<n&&(n=t);let c=s+1;n-r>TM((dM-i)/c)&&eN(`overflow`),i+=(n-r)*c,r=n;for(let n of e)if(n<r&&++i>dM&&eN(`overflow`),n===r){let e=i;for(let n=fM;;n+=fM){let r=n<=a?pM:n>=a+mM?mM:n-a;if(e<r)break;let i=e-r,o=fM-r;t.push(EM(aN(r+i%o,0))),e=TM(i/o)}t.push(EM(aN(e,0))),a=oN(i,c,s===o),i=0,++s}++i,++r}return t.join(``)},lN={version:`2.3.1`,ucs2:{decode:nN,encode:rN},decode:sN,encode:cN,toASCII:function(e){return tN(e,function(e){return xM.test(e)?`xn--`+cN(e):e})},toUnicode:function(e){return tN(e,function(e){return bM.test(e)?sN(e.slice(4).toLowerCase()):e})}},uN=Object.defineProperty,dN=(e,t)=>{let n={};for(var r in e)uN(n,r,{get:e[r],enumerable:!0});return t||uN(n,Symbol.toStringTag,{value:`Module`}),n},fN=dN({arrayReplaceAt:()=>mN,asciiTrim:()=>lP,callable:()=>pN,escapeHtml:()=>EN,escapeRE:()=>tP,fromCodePoint:()=>gN,isMdAsciiPunct:()=>oP,isPunctChar:()=>iP,isPunctCharCode:()=>aP,isSpace:()=>nP,isValidEntityCode:()=>hN,isWhiteSpace:()=>rP,lib:()=>uP,normalizeReference:()=>sP,unescapeAll:()=>xN,unescapeMd:()=>bN});function pN(e){let t=function(...n){return Reflect.construct(e,n,new.target&&new.target!==t?new.target:e)};return Object.defineProperty(t,"name",{value:e.name}),Object.setPrototypeOf(t,e),t.prototype=e.prototype,t}function mN(e,t,n){return[].concat(e.slice(0,t),n,e.slice(t+1))}function hN(e){return!(e>=55296&&e<=57343||e>=64976&&e<=65007||(e&65535)==65535||(e&65535)==65534||e>=0&&e<=8||e===11||e>=14&&e<=31||e>=127&&e<=159||e>1114111)}function gN(e){if(e>65535){e-=65536;let t=55296+(e>>10),n=56320+(e&1023);return String.fromCharCode(t,n)}return String.fromCharCode(e)}var _N=/\\([!"#$%&'()*+,\-./:;<=>?@[\\\]^_`{|}~])/g,vN=RegExp(`${_N.source}|&([a-z#][a-z0-9]{1,31});`,`gi`),yN=/^#((?:x[a-f0-9]{1,8}|[0-9]{1,8}))$/i;function bN(e){return e.indexOf(`\\`)<0?e:e.replace(_N,`$1`)}function xN(e){return e.indexOf(`\\`)<0&&e.indexOf(`&`)<0?e:e.replace(vN,function(e,t,n){return t||function(e,t){if(t.charCodeAt(0)===35&&yN.test(t)){let n=t[1].toLowerCase()===`x`?parseInt(t.slice(2),16):parseInt(t.slice(1),10);return hN(n)?gN(n):e}let n=iM(e);return n===e?e:n}(e,n)})}var SN=/[&<>"]/,CN=/[&<>"]/g,wN={"&":`&amp;`,"<":`&lt;`,">":`&gt;`,'"':`&quot;`};function TN(e){return wN[e]}function EN(e){return SN.test(e)?e.replace(CN,TN):e}var eP=/[.?*+^$[\]\\(){}|-]/g;function tP(e){return e.replace(eP,`\\$&`)}function nP(e){switch(e){case 9:case 32:return!0}return!1}function rP(e){if(e>=8192&&e<=8202)return!0;switch(e){case 9:case 10:case 11:case 12:case 13:case 32:case 160:case 5760:case 8239:case 8287:case 12288:return!0}return!1}function iP(e){return cj.test(e)||lj.test(e)}function aP(e){return iP(gN(e))}function oP(e){switch(e){case 33:case 34:case 35:case 36:case 37:case 38:case 39:case 40:case 41:case 42:case 43:case 44:case 45:case 46:case 47:case 58:case 59:case 60:case 61:case 62:case 63:case 64:case 91:case 92:case 93:case 94:case 95:case 96:case 123:case 124:case 125:case 126:return!0;default:return!1}}function sP(e){return(e=e.trim().replace(/\s+/g,` `)).toLowerCase().toUpperCase()}function cP(e){return e===32||e===9||e===10||e===13}function lP(e){let t=0;for(;t<e.length&&cP(e.charCodeAt(t));t++);let n=e.length-1;for(;n>=t&&cP(e.charCodeAt(n));n--);return e.slice(t,n+1)}var uP={mdurl:rj,ucmicro:ij};function dP(e,t,n){let r,i,a,o,s=e.posMax,c=e.pos;for(e.pos=t+1,r=1;e.pos<s;){if((a=e.src.charCodeAt(e.pos))===93&&--r===0){i=!0;break}if(o=e.pos,e.md.inline.skipToken(e),a===91){if(o===e.pos-1)r++;else if(n)return e.pos=c,-1}}let l=-1;return i&&(l=e.pos),e.pos=c,l}function fP(e,t,n){let r,i=t,a={ok:!1,pos:0,str:``};if(e.charCodeAt(i)===60){for(i++;i<n;){if((r=e.charCodeAt(i))===10||r===60)return a;if(r===62)return a.pos=i+1,a.str=xN(e.slice(t+1,i)),a.ok=!0,a;r===92&&i+1<n?i+=2:i++}return a}let o=0;for(;i<n&&!((r=e.charCodeAt(i))===32||r<32||r===127);)if(r===92&&i+1<n){if(e.charCodeAt(i+1)===32){i++;continue}i+=2}else{if(r===40&&++o>32)return a;if(r===41){if(o===0)break;o--}i++}return t===i||o!==0||(a.str=xN(e.slice(t,i)),a.pos=i,a.ok=!0),a}function pP(e,t,n,r){let i,a=t,o={ok:!1,can_continue:!1,pos:0,str:``,marker:0};if(r)o.str=r.str,o.marker=r.marker;else{if(a>=n)return o;let r=e.charCodeAt(a);if(r!==34&&r!==39&&r!==40)return o;t++,a++,r===40&&(r=41),o.marker=r}for(;a<n;){if((i=e.charCodeAt(a))===o.marker)return o.pos=a+1,o.str+=xN(e.slice(t,a)),o.ok=!0,o;if(i===40&&o.marker===41)return o;i===92&&a+1<n&&a++,a++}return o.can_continue=!0,o.str+=xN(e.slice(t,a)),o}var mP=dN({parseLinkDestination:()=>fP,parseLinkLabel:()=>dP,parseLinkTitle:()=>pP});function hP(e){"@babel/helpers - typeof";return hP=typeof Symbol==`function`&&typeof Symbol.iterator==`symbol`?function(e){return typeof e}:function(e){return e&&typeof Symbol==`function`&&e.constructor===Symbol&&e!==Symbol.prototype?`symbol`:typeof e},hP(e)}function Q(e,t,n){return(t=function(e){var t=function(e,t){if(hP(e)!=`object`||!e)return e;var n=e[Symbol.toPrimitive];if(n!==void 0){var r=n.call(e,t);if(hP(r)!=`object`)return r;throw TypeError(`@@toPrimitive must return a primitive value.`)}return String(e)}(e,`string`);return hP(t)==`symbol`?t:t+``}(t))in e?Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[t]=n,e}var gP=class{constructor(e,t,n){Q(this,`map`,null),Q(this,`level`,0),Q(this,`children`,null),Q(this,`content`,``),Q(this,`markup`,``),Q(this,`info`,``),Q(this,`block`,!1),Q(this,`hidden`,!1),this.type=e,this.tag=t,this.attrs=null,this.nesting=n,this.meta=null}attrIndex(e){if(!this.attrs)return-1;let t=this.attrs;for(let n=0,r=t.length;n<r;n++)if(t[n][0]===e)return n;return-1}attrPush(e){this.attrs?this.attrs.push(e):this.attrs=[e]}attrSet(e,t){let n=this.attrIndex(e),r=[e,t];n<0?this.attrPush(r):this.attrs[n]=r}attrGet(e){let t=this.attrIndex(e),n=null;return t>=0&&(n=this.attrs[t][1]),n}attrJoin(e,t){let n=this.attrIndex(e);n<0?this.attrPush([e,t]):this.attrs[n][1]=`${this.attrs[n][1]} ${t}`}},_P=class{constructor(){Q(this,`__rules__`,[]),Q(this,`__cache__`,null)}__find__(e){for(let t=0;t<this.__rules__.length;t++)if(this.__rules__[t].name===e)return t;return-1}__compile__(){let e=new Set;this.__rules__.forEach(t=>{t.enabled&&t.alt.forEach(t=>{t&&e.add(t)})}),this.__cache__=Object.create(null),this.__cache__[``]=[],this.__rules__.forEach(e=>{e.enabled&&this.__cache__[``].push(e.fn)}),e.forEach(e=>{this.__cache__[e]=[],this.__rules__.forEach(t=>{t.enabled&&t.alt.indexOf(e)>=0&&this.__cache__[e].push(t.fn)})})}at(e,t,n={}){let r=this.__find__(e);if(r===-1)throw Error(`Parser rule not found: ${e}`);this.__rules__[r].fn=t,this.__rules__[r].alt=n.alt||[],this.__cache__=null}before(e,t,n,r={}){let i=this.__find__(e);if(i===-1)throw Error(`Parser rule not found: ${e}`);this.__rules__.splice(i,0,{name:t,enabled:!0,fn:n,alt:r.alt||[]}),this.__cache__=null}after(e,t,n,r={}){let i=this.__find__(e);if(i===-1)throw Error(`Parser rule not found: ${e}`);this.__rules__.splice(i+1,0,{name:t,enabled:!0,fn:n,alt:r.alt||[]}),this.__cache__=null}push(e,t,n={}){this.__rules__.push({name:e,enabled:!0,fn:t,alt:n.alt||[]}),this.__cache__=null}enable(e,t=!1){Array.isArray(e)||(e=[e]);let n=[];return e.forEach(e=>{let r=this.__find__(e);if(r<0){if(t)return;throw Error(`Rules manager: invalid rule name ${e}`)}this.__rules__[r].enabled=!0,n.push(e)}),this.__cache__=null,n}enableOnly(e,t=!1){Array.isArray(e)||(e=[e]),this.__rules__.forEach(e=>{e.enabled=!1}),this.enable(e,t)}disable(e,t=!1){Array.isArray(e)||(e=[e]);let n=[];return e.forEach(e=>{let r=this.__find__(e);if(r<0){if(t)return;throw Error(`Rules manager: invalid rule name ${e}`)}this.__rules__[r].enabled=!1,n.push(e)}),this.__cache__=null,n}getRules(e){return this.__cache__||this.__compile__(),this.__cache__[e]||[]}},vP={};vP.code_inline=function(e,t,n,r,i){let a=e[t];return`<code${i.renderAttrs(a)}>${EN(a.content)}</code>`},vP.code_block=function(e,t,n,r,i){let a=e[t];return`<pre${i.renderAttrs(a)}><code>${EN(e[t].content)}</code></pre>
`},vP.fence=function(e,t,n,r,i){let a=e[t],o=a.info?xN(a.info).trim():``,s=``,c=``,l;if(o){let e=o.split(/(\s+)/g);s=e[0],c=e.slice(2).join(``)}if((l=n.highlight&&n.highlight(a.content,s,c)||EN(a.content)).indexOf(`<pre`)===0)return l+`
`;if(o){let e=a.attrIndex(`class`),t=a.attrs?a.attrs.slice():[];e<0?t.push([`class`,`${n.langPrefix}${s}`]):(t[e]=[t[e][0],t[e][1]],t[e][1]+=` ${n.langPrefix}${s}`);let r={attrs:t};return`<pre><code${i.renderAttrs(r)}>${l}</code></pre>
`}return`<pre><code${i.renderAttrs(a)}>${l}</code></pre>
`},vP.image=function(e,t,n,r,i){let a=e[t];return a.attrs[a.attrIndex(`alt`)][1]=i.renderInlineAsText(a.children,n,r),i.renderToken(e,t,n)},vP.hardbreak=function(e,t,n){return n.xhtmlOut?`<br />
`:`<br>
`},vP.softbreak=function(e,t,n){return n.breaks?n.xhtmlOut?`<br />
`:`<br>
`:`
`},vP.text=function(e,t){return EN(e[t].content)},vP.html_block=function(e,t){return e[t].content},vP.html_inline=function(e,t){return e[t].content};var yP=class{constructor(){Q(this,`rules`,Object.assign({},vP))}renderAttrs(e){let t,n,r;if(!e.attrs)return``;for(r=``,t=0,n=e.attrs.length;t<n;t++)r+=` ${EN(e.attrs[t][0])}="${EN(String(e.attrs[t][1]))}"`;return r}renderToken(e,t,n){let r=e[t],i=``;if(r.hidden)return``;let a=t-1;for(;a>=0&&e[a].hidden&&e[a].nesting===0;)a--;r.block&&r.nesting!==-1&&a>=0&&e[a].hidden&&e[a].nesting===-1&&(i+=`
`),i+=(r.nesting===-1?`</`:`<`)+r.tag,i+=this.renderAttrs(r),r.nesting===0&&n.xhtmlOut&&(i+=` /`);let o=!1;if(r.block&&(o=!0,r.nesting===1)){let n=t+1;for(;n<e.length&&e[n].hidden&&e[n].nesting===0;)n++;if(n<e.length){let t=e[n];(t.type===`inline`||t.hidden||t.nesting===-1&&t.tag===r.tag)&&(o=!1)}}return i+=o?`>
`:`>`}renderInline(e,t,n){let r=``,i=this.rules;for(let a=0,o=e.length;a<o;a++){let o=e[a].type;i[o]===void 0?r+=this.renderToken(e,a,t):r+=i[o](e,a,t,n,this)}return r}renderInlineAsText(e,t,n){let r=``;for(let i=0,a=e.length;i<a;i++)switch(e[i].type){case`text`:case`code_inline`:r+=e[i].content;break;case`image`:r+=this.renderInlineAsText(e[i].children,t,n);break;case`html_inline`:case`html_block`:r+=e[i].content;break;case`softbreak`:case`hardbreak`:r+=`
`}return r}render(e,t,n){let r=``,i=this.rules;for(let a=0,o=e.length;a<o;a++){let o=e[a].type;o===`inline`?r+=this.renderInline(e[a].children,t,n):i[o]===void 0?r+=this.renderToken(e,a,t):r+=i[o](e,a,t,n,this)}return r}},bP=class{constructor(e,t,n){Q(this,`tokens`,[]),Q(this,`inlineMode`,!1),Q(this,`Token`,gP),this.src=e,this.env=n,this.md=t}},xP=/\r\n?/g,SP=/\0/g;function CP(e){return/^<a[>\s]/i.test(e)}function wP(e){return/^<\/a\s*>/i.test(e)}var TP=/\+-|\.\.|\?\?\?\?|!!!!|,,|--/,EP=/\((c|tm|r)\)/i,eF=/\((c|tm|r)\)/gi,tF={c:`©`,r:`®`,tm:`™`};function nF(e,t){return tF[t.toLowerCase()]}function rF(e){let t=0;for(let n=e.length-1;n>=0;n--){let r=e[n];r.type===`text`&&!t&&(r.content=r.content.replace(eF,nF)),r.type===`link_open`&&r.info===`auto`&&t--,r.type===`link_close`&&r.info===`auto`&&t++}}function iF(e){let t=0;for(let n=e.length-1;n>=0;n--){let r=e[n];r.type===`text`&&!t&&TP.test(r.content)&&(r.content=r.content.replace(/\+-/g,`±`).replace(/\.{2,}/g,`…`).replace(/([?!])…/g,`$1..`).replace(/([?!]){4,}/g,`$1$1$1`).replace(/,{2,}/g,`,`).replace(/(^|[^-])---(?=[^-]|$)/gm,`$1—`).replace(/(^|\s)--(?=\s|$)/gm,`$1–`).replace(/(^|[^-\s])--(?=[^-\s]|$)/gm,`$1–`)),r.type===`link_open`&&r.info===`auto`&&t--,r.type===`link_close`&&r.info===`auto`&&t++}}var aF=/['"]/,oF=/['"]/g;function sF(e,t,n){for(;e.length>n;){let n=e.pop();n.isSingleQuote?t.single=n.prevSameQuoteIdx:t.double=n.prevSameQuoteIdx}}function cF(e,t,n,r){e[t]||(e[t]=[]),e[t].push({pos:n,ch:r})}function lF(e,t){let n,r=[],i={single:-1,double:-1},a={};for(let o=0;o<e.length;o++){let s=e[o],c=e[o].level;for(n=r.length-1;n>=0&&!(r[n].level<=c);n--);if(sF(r,i,n+1),s.type!==`text`)continue;let l=s.content,u=0,d=l.length;for(;u<d;){oF.lastIndex=u;let s=oF.exec(l);if(!s)break;let f=!0,p=!0;u=s.index+1;let m=s[0]===`'`,h=32;if(s.index-1>=0)h=l.charCodeAt(s.index-1);else for(n=o-1;n>=0&&e[n].type!==`softbreak`&&e[n].type!==`hardbreak`;n--)if(e[n].content){h=e[n].content.charCodeAt(e[n].content.length-1);break}let g=32;if(u<d)g=l.charCodeAt(u);else for(n=o+1;n<e.length&&e[n].type!==`softbreak`&&e[n].type!==`hardbreak`;n++)if(e[n].content){g=e[n].content.charCodeAt(0);break}let _=oP(h)||aP(h),v=oP(g)||aP(g),y=rP(h),b=rP(g);if(b?f=!1:v&&(y||_||(f=!1)),y?p=!1:_&&(b||v||(p=!1)),g===34&&s[0]===`"`&&h>=48&&h<=57&&(p=f=!1),f&&p&&(f=_,p=v),!f&&!p)m&&cF(a,o,s.index,`’`);else{if(p&&(n=m?i.single:i.double)>=0&&r[n].level===c){let e=r[n],c,l;m?(c=t.md.options.quotes[2],l=t.md.options.quotes[3]):(c=t.md.options.quotes[0],l=t.md.options.quotes[1]),cF(a,o,s.index,l),cF(a,e.tokenIdx,e.contentPos,c),sF(r,i,n);continue}if(f){if(r.length>=1e3)return;r.push({tokenIdx:o,contentPos:s.index,isSingleQuote:m,level:c,prevSameQuoteIdx:m?i.single:i.double}),m?i.single=r.length-1:i.double=r.length-1}else p&&m&&cF(a,o,s.index,`’`)}}}Object.keys(a).forEach(function(t){let n=Number(t);e[n].content=function(e,t){let n=``,r=0;t.sort((e,t)=>e.pos-t.pos);for(let i=0;i<t.length;i++){let a=t[i];n+=e.slice(r,a.pos)+a.ch,r=a.pos+1}return n+e.slice(r)}(e[n].content,a[t])})}function uF(e){let t,n,r=e.length;for(t=0;t<r;t++)e[t].type===`text_special`&&(e[t].type=`text`);for(t=n=0;t<r;t++)e[t].type===`text`&&t+1<r&&e[t+1].type===`text`?e[t+1].content=e[t].content+e[t+1].content:(t!==n&&(e[n]=e[t]),n++);t!==n&&(e.length=n)}var dF=[[`normalize`,function(e){let t;t=e.src.replace(xP,`
`),t=t.replace(SP,`�`),e.src=t}],[`block`,function(e){let t;e.inlineMode?(t=new e.Token(`inline`,``,0),t.content=e.src,t.map=[0,1],t.children=[],e.tokens.push(t)):e.md.block.parse(e.src,e.md,e.env,e.tokens)}],[`strip_references`,function(e){let t=e.tokens,n=0;for(let e=0;e<t.length;e++)t[e].type!==`reference_definition`&&(e!==n&&(t[n]=t[e]),n++);t.length!==n&&(t.length=n)}],[`inline`,function(e){let t=e.tokens;for(let n=0,r=t.length;n<r;n++){let r=t[n];r.type===`inline`&&e.md.inline.parse(r.content,e.md,e.env,r.children)}}],[`linkify`,function(e){let t=e.tokens;if(e.md.options.linkify)for(let n=0,r=t.length;n<r;n++){if(t[n].type!==`inline`||!e.md.linkify.test(t[n].content))continue;let r=t[n].children,i=[],a=0;for(let t=r.length-1;t>=0;t--){let n=r[t];if(n.type===`link_close`)for(t--;r[t].level!==n.level&&r[t].type!==`link_open`;)t--;else if(n.type===`html_inline`&&(CP(n.content)&&a>0&&a--,wP(n.content)&&a++),!(a>0)&&n.type===`text`&&e.md.linkify.test(n.content)){let a=n.content,o=e.md.linkify.match(a),s=[],c=n.level,l=0;o.length>0&&o[0].index===0&&t>0&&r[t-1].type===`text_special`&&(o=o.slice(1));for(let t=0;t<o.length;t++){let n=o[t].url,r=e.md.normalizeLink(n);if(!e.md.validateLink(r))continue;let i=o[t].text;i=o[t].schema?o[t].schema===`mailto:`&&!/^mailto:/i.test(i)?e.md.normalizeLinkText(`mailto:${i}`).replace(/^mailto:/,``):e.md.normalizeLinkText(i):e.md.normalizeLinkText(`http://${i}`).replace(/^http:\/\//,``);let u=o[t].index;if(u>l){let t=new e.Token(`text`,``,0);t.content=a.slice(l,u),t.level=c,s.push(t)}let d=new e.Token(`link_open`,`a`,1);d.attrs=[[`href`,r]],d.level=c++,d.markup=`linkify`,d.info=`auto`,s.push(d);let f=new e.Token(`text`,``,0);f.content=i,f.level=c,s.push(f);let p=new e.Token(`link_close`,`a`,-1);p.level=--c,p.markup=`linkify`,p.info=`auto`,s.push(p),l=o[t].lastIndex}if(l<a.length){let t=new e.Token(`text`,``,0);t.content=a.slice(l),t.level=c,s.push(t)}i.push({index:t,nodes:s})}}if(i.length>0){let e=r.length;for(let t of i)e+=t.nodes.length-1;let a=Array(e),o=0,s=0;i.reverse();for(let e=0;e<r.length;e++){let t=i[o];if(t?.index===e){for(let e of t.nodes)a[s++]=e;o++}else a[s++]=r[e]}t[n].children=a}}}],[`replacements`,function(e){let t;if(e.md.options.typographer)for(t=e.tokens.length-1;t>=0;t--)e.tokens[t].type===`inline`&&(EP.test(e.tokens[t].content)&&rF(e.tokens[t].children),TP.test(e.tokens[t].content)&&iF(e.tokens[t].children))}],[`smartquotes`,function(e){if(e.md.options.typographer)for(let t=e.tokens.length-1;t>=0;t--)e.tokens[t].type===`inline`&&aF.test(e.tokens[t].content)&&lF(e.tokens[t].children,e)}],[`text_join`,function(e){let t,n,r=e.tokens,i=r.length;for(let e=0;e<i;e++){if(r[e].type!==`inline`)continue;let i=r[e].children,a=i.length;for(t=0;t<a;t++)i[t].type===`text_special`&&(i[t].type=`text`),i[t].children&&uF(i[t].children);for(t=n=0;t<a;t++)i[t].type===`text`&&t+1<a&&i[t+1].type===`text`?i[t+1].content=i[t].content+i[t+1].content:(t!==n&&(i[n]=i[t]),n++);t!==n&&(i.length=n)}}]],fF=class{constructor(){Q(this,`ruler`,new _P),Q(this,`State`,bP);for(let e=0;e<dF.length;e++)this.ruler.push(dF[e][0],dF[e][1])}process(e){let t=this.ruler.getRules(``);for(let n=0,r=t.length;n<r;n++)t[n](e)}},pF=class{constructor(e,t,n,r){Q(this,`bMarks`,[]),Q(this,`eMarks`,[]),Q(this,`tShift`,[]),Q(this,`sCount`,[]),Q(this,`bsCount`,[]),Q(this,`blkIndent`,0),Q(this,`line`,0),Q(this,`lineMax`,0),Q(this,`tight`,!1),Q(this,`listIndent`,-1),Q(this,`parentType`,`root`),Q(this,`level`,0),Q(this,`Token`,gP),this.src=e,this.md=t,this.env=n,this.tokens=r;let i=this.src;for(let e=0,t=0,n=0,r=0,a=i.length,o=!1;t<a;t++){let s=i.charCodeAt(t);if(!o){if(nP(s)){n++,s===9?r+=4-r%4:r++;continue}o=!0}(s===10||t===a-1)&&(s!==10&&t++,this.bMarks.push(e),this.eMarks.push(t),this.tShift.push(n),this.sCount.push(r),this.bsCount.push(0),o=!1,n=0,r=0,e=t+1)}this.bMarks.push(i.length),this.eMarks.push(i.length),this.tShift.push(0),this.sCount.push(0),this.bsCount.push(0),this.lineMax=this.bMarks.length-1}push(e,t,n){let r=new gP(e,t,n);return r.block=!0,n<0&&this.level--,r.level=this.level,n>0&&this.level++,this.tokens.push(r),r}isEmpty(e){return this.bMarks[e]+this.tShift[e]>=this.eMarks[e]}skipEmptyLines(e){for(let t=this.lineMax;e<t&&!(this.bMarks[e]+this.tShift[e]<this.eMarks[e]);e++);return e}skipSpaces(e){for(let t=this.src.length;e<t&&nP(this.src.charCodeAt(e));e++);return e}skipSpacesBack(e,t){if(e<=t)return e;for(;e>t;)if(!nP(this.src.charCodeAt(--e)))return e+1;return e}skipChars(e,t){for(let n=this.src.length;e<n&&this.src.charCodeAt(e)===t;e++);return e}skipCharsBack(e,t,n){if(e<=n)return e;for(;e>n;)if(t!==this.src.charCodeAt(--e))return e+1;return e}getLines(e,t,n,r){if(e>=t)return``;let i=Array(t-e);for(let a=0,o=e;o<t;o++,a++){let e=0,s=this.bMarks[o],c=s,l;for(l=o+1<t||r?this.eMarks[o]+1:this.eMarks[o];c<l&&e<n;){let t=this.src.charCodeAt(c);if(nP(t))t===9?e+=4-(e+this.bsCount[o])%4:e++;else if(c-s<this.tShift[o])e++;else break;c++}e>n?i[a]=Array(e-n+1).join(` `)+this.src.slice(c,l):i[a]=this.src.slice(c,l)}return i.join(``)}};function mF(e,t){let n=e.bMarks[t]+e.tShift[t],r=e.eMarks[t];return e.src.slice(n,r)}function hF(e){let t=[],n=e.length,r=0,i=e.charCodeAt(r),a=!1,o=0,s=``;for(;r<n;)i===124&&(a?(s+=e.substring(o,r-1),o=r):(t.push(s+e.substring(o,r)),s=``,o=r+1)),a=i===92,r++,i=e.charCodeAt(r);return t.push(s+e.substring(o)),t}function gF(e,t){let n=e.eMarks[t],r=e.bMarks[t]+e.tShift[t],i=e.src.charCodeAt(r++);return i!==42&&i!==45&&i!==43||r<n&&!nP(e.src.charCodeAt(r))?-1:r}function _F(e,t){let n=e.bMarks[t]+e.tShift[t],r=e.eMarks[t],i=n;if(i+1>=r)return-1;let a=e.src.charCodeAt(i++);if(a<48||a>57)return-1;for(;;){if(i>=r)return-1;if((a=e.src.charCodeAt(i++))>=48&&a<=57){if(i-n>=10)return-1}else{if(a===41||a===46)break;return-1}}return i<r&&(a=e.src.charCodeAt(i),!nP(a))?-1:i}function vF(e,t){return Math.min(e.eMarks[t]+1,e.src.length)}function yF(e,t){let n=e.lineMax;if(t>=n||e.isEmpty(t))return-1;let r=!1;if(e.sCount[t]-e.blkIndent>3&&(r=!0),e.sCount[t]<0&&(r=!0),!r){let r=e.md.block.ruler.getRules(`reference`),i=e.parentType;e.parentType=`reference`;let a=!1;for(let i=0,o=r.length;i<o;i++)if(r[i](e,t,n,!0)){a=!0;break}if(e.parentType=i,a)return-1}return e.bMarks[t]+e.tShift[t]}var bF=`address.article.aside.base.basefont.blockquote.body.caption.center.col.colgroup.dd.details.dialog.dir.div.dl.dt.fieldset.figcaption.figure.footer.form.frame.frameset.h1.h2.h3.h4.h5.h6.head.header.hr.html.iframe.legend.li.link.main.menu.menuitem.nav.noframes.ol.optgroup.option.p.param.search.section.summary.table.tbody.td.tfoot.th.thead.title.tr.track.ul`.split(`.`),xF=`<[A-Za-z][A-Za-z0-9\\-]*(?:\\s+[a-zA-Z_:][a-zA-Z0-9:._-]*(?:\\s*=\\s*(?:[^"'=<>\`\\x00-\\x20]+|'[^']*'|"[^"]*"))?)*\\s*\\/?>`,SF=`<\\/[A-Za-z][A-Za-z0-9\\-]*\\s*>`;RegExp(`^(?:${xF}|${SF}|<!---?>|<!--(?:[^-]|-[^-]|--[^>])*-->|<[?][\\s\\S]*?[?]>|<![A-Za-z][^>]*>|<!\\[CDATA\\[[\\s\\S]*?\\]\\]>)`);var CF=RegExp(`^(?:${xF}|${SF})`),wF=[[/^<(script|pre|style|textarea)(?=(\s|>|$))/i,/<\/(script|pre|style|textarea)>/i,!0],[/^<!--/,/-->/,!0],[/^<\?/,/\?>/,!0],[/^<![A-Za-z]/,/>/,!0],[/^<!\[CDATA\[/,/\]\]>/,!0],[RegExp(`^</?(${bF.join(`|`)})(?=(\\s|/?>|$))`,`i`),/^$/,!0],[RegExp(`${CF.source}\\s*$`),/^$/,!1]],TF=[[`table`,function(e,t,n,r){if(t+2>n)return!1;let i=t+1;if(e.sCount[i]<e.blkIndent||e.sCount[i]-e.blkIndent>=4)return!1;let a=e.bMarks[i]+e.tShift[i];if(a>=e.eMarks[i])return!1;let o=e.src.charCodeAt(a++);if(o!==124&&o!==45&&o!==58||a>=e.eMarks[i])return!1;let s=e.src.charCodeAt(a++);if(s!==124&&s!==45&&s!==58&&!nP(s)||o===45&&nP(s))return!1;for(;a<e.eMarks[i];){let t=e.src.charCodeAt(a);if(t!==124&&t!==45&&t!==58&&!nP(t))return!1;a++}let c=mF(e,t+1),l=c.split(`|`),u=[];for(let e=0;e<l.length;e++){let t=l[e].trim();if(!t){if(e===0||e===l.length-1)continue;return!1}if(!/^:?-+:?$/.test(t))return!1;t.charCodeAt(t.length-1)===58?u.push(t.charCodeAt(0)===58?`center`:`right`):t.charCodeAt(0)===58?u.push(`left`):u.push(``)}if((c=mF(e,t).trim()).indexOf(`|`)===-1||e.sCount[t]-e.blkIndent>=4)return!1;(l=hF(c)).length&&l[0]===``&&l.shift(),l.length&&l[l.length-1]===``&&l.pop();let d=l.length;if(d===0||d!==u.length)return!1;if(r)return!0;let f=e.parentType;e.parentType=`table`;let p=e.md.block.ruler.getRules(`blockquote`),m=e.push(`table_open`,`table`,1),h=[t,0];m.map=h;let g=e.push(`thead_open`,`thead`,1);g.map=[t,t+1];let _=e.push(`tr_open`,`tr`,1);_.map=[t,t+1];for(let t=0;t<l.length;t++){let n=e.push(`th_open`,`th`,1);u[t]&&(n.attrs=[[`style`,`text-align:${u[t]}`]]);let r=e.push(`inline`,``,0);r.content=l[t].trim(),r.children=[],e.push(`th_close`,`th`,-1)}e.push(`tr_close`,`tr`,-1),e.push(`thead_close`,`thead`,-1);let v,y=0;for(i=t+2;i<n&&!(e.sCount[i]<e.blkIndent);i++){let r=!1;for(let t=0,a=p.length;t<a;t++)if(p[t](e,i,n,!0)){r=!0;break}if(r||!(c=mF(e,i).trim())||e.sCount[i]-e.blkIndent>=4||((l=hF(c)).length&&l[0]===``&&l.shift(),l.length&&l[l.length-1]===``&&l.pop(),(y+=d-l.length)>65536))break;if(i===t+2){let n=e.push(`tbody_open`,`tbody`,1);n.map=v=[t+2,0]}let a=e.push(`tr_open`,`tr`,1);a.map=[i,i+1];for(let t=0;t<d;t++){let n=e.push(`td_open`,`td`,1);u[t]&&(n.attrs=[[`style`,`text-align:${u[t]}`]]);let r=e.push(`inline`,``,0);r.content=l[t]?l[t].trim():``,r.children=[],e.push(`td_close`,`td`,-1)}e.push(`tr_close`,`tr`,-1)}return v&&(e.push(`tbody_close`,`tbody`,-1),v[1]=i),e.push(`table_close`,`table`,-1),h[1]=i,e.parentType=f,e.line=i,!0},[`paragraph`,`reference`]],[`code`,function(e,t,n){if(e.sCount[t]-e.blkIndent<4)return!1;let r=t+1,i=r;for(;r<n;)if(e.isEmpty(r))r++;else if(e.sCount[r]-e.blkIndent>=4)r++,i=r;else break;e.line=i;let a=e.push(`code_block`,`code`,0);return a.content=e.getLines(t,i,4+e.blkIndent,!1)+`
`,a.map=[t,e.line],!0}],[`fence`,function(e,t,n,r){let i=e.bMarks[t]+e.tShift[t],a=e.eMarks[t];if(e.sCount[t]-e.blkIndent>=4||i+3>a)return!1;let o=e.src.charCodeAt(i);if(o!==126&&o!==96)return!1;let s=i;i=e.skipChars(i,o);let c=i-s;if(c<3)return!1;let l=e.src.slice(s,i),u=e.src.slice(i,a);if(o===96&&u.indexOf(String.fromCharCode(o))>=0)return!1;if(r)return!0;let d=t,f=!1;for(;!(++d>=n||(i=s=e.bMarks[d]+e.tShift[d],a=e.eMarks[d],i<a&&e.sCount[d]<e.blkIndent));)if(e.src.charCodeAt(i)===o&&!(e.sCount[d]-e.blkIndent>=4)&&!((i=e.skipChars(i,o))-s<c)&&!((i=e.skipSpaces(i))<a)){f=!0;break}c=e.sCount[t],e.line=d+ +!!f;let p=e.push(`fence`,`code`,0);return p.info=u,p.content=e.getLines(t+1,d,c,!0),p.markup=l,p.map=[t,e.line],!0},[`paragraph`,`reference`,`blockquote`,`list`]],[`blockquote`,function(e,t,n,r){let i=e.bMarks[t]+e.tShift[t],a=e.eMarks[t],o=e.lineMax;if(e.sCount[t]-e.blkIndent>=4||e.src.charCodeAt(i)!==62)return!1;if(r)return!0;let s=[],c=[],l=[],u=[],d=e.md.block.ruler.getRules(`blockquote`),f=e.parentType;e.parentType=`blockquote`;let p=!1,m;for(m=t;m<n;m++){let t=e.sCount[m]<e.blkIndent;if(i=e.bMarks[m]+e.tShift[m],a=e.eMarks[m],i>=a)break;if(e.src.charCodeAt(i++)===62&&!t){let t=e.sCount[m]+1,n,r;e.src.charCodeAt(i)===32?(i++,t++,r=!1,n=!0):e.src.charCodeAt(i)===9?(n=!0,(e.bsCount[m]+t)%4==3?(i++,t++,r=!1):r=!0):n=!1;let o=t;for(s.push(e.bMarks[m]),e.bMarks[m]=i;i<a;){let t=e.src.charCodeAt(i);if(nP(t))t===9?o+=4-(o+e.bsCount[m]+ +!!r)%4:o++;else break;i++}p=i>=a,c.push(e.bsCount[m]),e.bsCount[m]=e.sCount[m]+1+ +!!n,l.push(e.sCount[m]),e.sCount[m]=o-t,u.push(e.tShift[m]),e.tShift[m]=i-e.bMarks[m];continue}if(p)break;let r=!1;for(let t=0,i=d.length;t<i;t++)if(d[t](e,m,n,!0)){r=!0;break}if(r){e.lineMax=m,e.blkIndent!==0&&(s.push(e.bMarks[m]),c.push(e.bsCount[m]),u.push(e.tShift[m]),l.push(e.sCount[m]),e.sCount[m]-=e.blkIndent);break}s.push(e.bMarks[m]),c.push(e.bsCount[m]),u.push(e.tShift[m]),l.push(e.sCount[m]),e.sCount[m]=-1}let h=e.blkIndent;e.blkIndent=0;let g=e.push(`blockquote_open`,`blockquote`,1);g.markup=`>`;let _=[t,0];g.map=_,e.md.block.tokenize(e,t,m);let v=e.push(`blockquote_close`,`blockquote`,-1);v.markup=`>`,e.lineMax=o,e.parentType=f,_[1]=e.line;for(let n=0;n<u.length;n++)e.bMarks[n+t]=s[n],e.tShift[n+t]=u[n],e.sCount[n+t]=l[n],e.bsCount[n+t]=c[n];return e.blkIndent=h,!0},[`paragraph`,`reference`,`blockquote`,`list`]],[`hr`,function(e,t,n,r){let i=e.eMarks[t];if(e.sCount[t]-e.blkIndent>=4)return!1;let a=e.bMarks[t]+e.tShift[t],o=e.src.charCodeAt(a++);if(o!==42&&o!==45&&o!==95)return!1;let s=1;for(;a<i;){let t=e.src.charCodeAt(a++);if(t!==o&&!nP(t))return!1;t===o&&s++}if(s<3)return!1;if(r)return!0;e.line=t+1;let c=e.push(`hr`,`hr`,0);return c.map=[t,e.line],c.markup=Array(s+1).join(String.fromCharCode(o)),!0},[`paragraph`,`reference`,`blockquote`,`list`]],[`list`,function(e,t,n,r){let i,a,o,s,c=t,l=!0;if(e.sCount[c]-e.blkIndent>=4||e.listIndent>=0&&e.sCount[c]-e.listIndent>=4&&e.sCount[c]<e.blkIndent)return!1;let u=!1,d,f,p;if(r&&e.parentType===`paragraph`&&e.sCount[c]>=e.blkIndent&&(u=!0),(p=_F(e,c))>=0){if(d=!0,o=e.bMarks[c]+e.tShift[c],f=Number(e.src.slice(o,p-1)),u&&f!==1)return!1}else if((p=gF(e,c))>=0)d=!1;else return!1;if(u&&e.skipSpaces(p)>=e.eMarks[c])return!1;if(r)return!0;let m=e.src.charCodeAt(p-1),h=e.tokens.length;d?(s=e.push(`ordered_list_open`,`ol`,1),f!==1&&(s.attrs=[[`start`,f]])):s=e.push(`bullet_list_open`,`ul`,1);let g=[c,0];s.map=g,s.markup=String.fromCharCode(m);let _=!1,v=e.md.block.ruler.getRules(`list`),y=e.parentType;for(e.parentType=`list`;c<n;){a=p,i=e.eMarks[c];let t=e.sCount[c]+p-(e.bMarks[c]+e.tShift[c]),r=t;for(;a<i;){let t=e.src.charCodeAt(a);if(t===9)r+=4-(r+e.bsCount[c])%4;else if(t===32)r++;else break;a++}let u=a,f;(f=u>=i?1:r-t)>4&&(f=1);let h=t+f;s=e.push(`list_item_open`,`li`,1),s.markup=String.fromCharCode(m);let g=[c,0];s.map=g,d&&(s.info=e.src.slice(o,p-1));let y=e.tight,b=e.tShift[c],x=e.sCount[c],S=e.listIndent;if(e.listIndent=e.blkIndent,e.blkIndent=h,e.tight=!0,e.tShift[c]=u-e.bMarks[c],e.sCount[c]=r,u>=i&&e.isEmpty(c+1)?e.line=Math.min(e.line+2,n):e.md.block.tokenize(e,c,n),(!e.tight||_)&&(l=!1),_=e.line-c>1&&e.isEmpty(e.line-1),e.blkIndent=e.listIndent,e.listIndent=S,e.tShift[c]=b,e.sCount[c]=x,e.tight=y,s=e.push(`list_item_close`,`li`,-1),s.markup=String.fromCharCode(m),c=e.line,g[1]=c,c>=n||e.sCount[c]<e.blkIndent||e.sCount[c]-e.blkIndent>=4)break;let C=!1;for(let t=0,r=v.length;t<r;t++)if(v[t](e,c,n,!0)){C=!0;break}if(C)break;if(d){if((p=_F(e,c))<0)break;o=e.bMarks[c]+e.tShift[c]}else if((p=gF(e,c))<0)break;if(m!==e.src.charCodeAt(p-1))break}return s=d?e.push(`ordered_list_close`,`ol`,-1):e.push(`bullet_list_close`,`ul`,-1),s.markup=String.fromCharCode(m),g[1]=c,e.line=c,e.parentType=y,l&&function(e,t){let n=e.level+2;for(let r=t+2,i=e.tokens.length-2;r<i;r++)e.tokens[r].level===n&&e.tokens[r].type===`paragraph_open`&&(e.tokens[r+2].hidden=!0,e.tokens[r].hidden=!0,r+=2)}(e,h),!0},[`paragraph`,`reference`,`blockquote`]],[`reference`,function(e,t,n,r){let i=e.src,a=e.bMarks[t]+e.tShift[t],o=t+1;if(e.sCount[t]-e.blkIndent>=4||i.charCodeAt(a)!==91)return!1;let s=vF(e,t),c=``,l=-1,u=++a;for(;a<s;){if(c.length+a-u>1998)return!1;let t=i.charCodeAt(a);if(t===91)return!1;if(t===93){l=a;break}if(t===92&&(t=i.charCodeAt(++a)),t===10&&a<s){let t=yF(e,o);if(t<0)return!1;c+=i.slice(u,s),a=u=t,s=vF(e,o++)}else a++}if(l<0||i.charCodeAt(l+1)!==58||(c+=i.slice(u,l)).length>999&&function(e){let t=e.length;for(let n=0;n<e.length-1;n++){let r=e.charCodeAt(n);if(r<55296||r>56319)continue;let i=e.charCodeAt(n+1);i>=56320&&i<=57343&&(t--,n++)}return t}(c)>999)return!1;for(a=l+2;a<s;){let t=i.charCodeAt(a);if(t===10){let t=yF(e,o);if(t<0)break;a=t,s=vF(e,o++)}else if(nP(t))a++;else break}let d=e.md.helpers.parseLinkDestination(i,a,s);if(!d.ok)return!1;let f=e.md.normalizeLink(d.str);if(!e.md.validateLink(f))return!1;a=d.pos;let p=a,m=s,h=o;for(;a<s;){let t=i.charCodeAt(a);if(t===10){let t=yF(e,o);if(t<0)break;a=t,s=vF(e,o++)}else if(nP(t))a++;else break}let g=a,_=e.md.helpers.parseLinkTitle(i,a,s),v;for(;_.can_continue;){let t=yF(e,o);if(t<0)break;a=t,s=vF(e,o++),_=e.md.helpers.parseLinkTitle(i,a,s,_)}for(g!==p&&_.ok?(v=_.str,a=_.pos):(v=``,a=p,s=m,o=h);a<s&&nP(i.charCodeAt(a));)a++;if(a<s&&i.charCodeAt(a)!==10&&v)for(v=``,a=p,s=m,o=h;a<s&&nP(i.charCodeAt(a));)a++;if(a<s&&i.charCodeAt(a)!==10)return!1;let y=sP(c);if(!y)return!1;if(r)return!0;e.env.references===void 0&&(e.env.references={}),e.env.references[y]===void 0&&(e.env.references[y]={title:v,href:f});let b=e.push(`reference_definition`,``,0);b.map=[t,o],b.hidden=!0;let x=Object.create(null);return x.label=y,b.meta=x,e.line=o,!0}],[`html_block`,function(e,t,n,r){let i=e.bMarks[t]+e.tShift[t],a=e.eMarks[t];if(e.sCount[t]-e.blkIndent>=4||!e.md.options.html||e.src.charCodeAt(i)!==60)return!1;let o=e.src.slice(i,a),s=0;for(;s<wF.length&&!wF[s][0].test(o);s++);if(s===wF.length)return!1;if(r)return wF[s][2];let c=t+1,l=wF[s][1].test(``);if(!wF[s][1].test(o)){for(;c<n&&!(e.sCount[c]<e.blkIndent&&(l||!e.isEmpty(c)));c++)if(i=e.bMarks[c]+e.tShift[c],a=e.eMarks[c],o=e.src.slice(i,a),wF[s][1].test(o)){o.length!==0&&c++;break}}e.line=c;let u=e.push(`html_block`,``,0);return u.map=[t,c],u.content=e.getLines(t,c,e.blkIndent,!0),!0},[`paragraph`,`reference`,`blockquote`]],[`heading`,function(e,t,n,r){let i=e.bMarks[t]+e.tShift[t],a=e.eMarks[t];if(e.sCount[t]-e.blkIndent>=4)return!1;let o=e.src.charCodeAt(i);if(o!==35||i>=a)return!1;let s=1;for(o=e.src.charCodeAt(++i);o===35&&i<a&&s<=6;)s++,o=e.src.charCodeAt(++i);if(s>6||i<a&&!nP(o))return!1;if(r)return!0;a=e.skipSpacesBack(a,i);let c=e.skipCharsBack(a,35,i);c>i&&nP(e.src.charCodeAt(c-1))&&(a=c),e.line=t+1;let l=e.push(`heading_open`,`h${s}`,1);l.markup=`########`.slice(0,s),l.map=[t,e.line];let u=e.push(`inline`,``,0);u.content=lP(e.src.slice(i,a)),u.map=[t,e.line],u.children=[];let d=e.push(`heading_close`,`h${s}`,-1);return d.markup=`########`.slice(0,s),!0},[`paragraph`,`reference`,`blockquote`]],[`lheading`,function(e,t,n){let r=e.md.block.ruler.getRules(`paragraph`);if(e.sCount[t]-e.blkIndent>=4)return!1;let i=e.parentType;e.parentType=`paragraph`;let a=0,o,s=t+1;for(;s<n&&!e.isEmpty(s);s++){if(e.sCount[s]-e.blkIndent>3)continue;if(e.sCount[s]>=e.blkIndent){let t=e.bMarks[s]+e.tShift[s],n=e.eMarks[s];if(t<n&&((o=e.src.charCodeAt(t))===45||o===61)&&(t=e.skipChars(t,o),(t=e.skipSpaces(t))>=n)){a=o===61?1:2;break}}if(e.sCount[s]<0)continue;let t=!1;for(let i=0,a=r.length;i<a;i++)if(r[i](e,s,n,!0)){t=!0;break}if(t)break}if(!a)return e.parentType=i,!1;let c=lP(e.getLines(t,s,e.blkIndent,!1));e.line=s+1;let l=e.push(`heading_open`,`h${a}`,1);l.markup=String.fromCharCode(o),l.map=[t,e.line];let u=e.push(`inline`,``,0);u.content=c,u.map=[t,e.line-1],u.children=[];let d=e.push(`heading_close`,`h${a}`,-1);return d.markup=String.fromCharCode(o),e.parentType=i,!0}],[`paragraph`,function(e,t,n){let r=e.md.block.ruler.getRules(`paragraph`),i=e.parentType,a=t+1;for(e.parentType=`paragraph`;a<n&&!e.isEmpty(a);a++){if(e.sCount[a]-e.blkIndent>3||e.sCount[a]<0)continue;let t=!1;for(let i=0,o=r.length;i<o;i++)if(r[i](e,a,n,!0)){t=!0;break}if(t)break}let o=lP(e.getLines(t,a,e.blkIndent,!1));e.line=a;let s=e.push(`paragraph_open`,`p`,1);s.map=[t,e.line];let c=e.push(`inline`,``,0);return c.content=o,c.map=[t,e.line],c.children=[],e.push(`paragraph_close`,`p`,-1),e.parentType=i,!0}]],EF=class{constructor(){Q(this,`ruler`,new _P),Q(this,`State`,pF);for(let e=0;e<TF.length;e++)this.ruler.push(TF[e][0],TF[e][1],{alt:(TF[e][2]||[]).slice()})}tokenize(e,t,n){let r=this.ruler.getRules(``),i=r.length,a=e.md.options.maxNesting,o=t,s=!1;for(;o<n&&(e.line=o=e.skipEmptyLines(o),!(o>=n||e.sCount[o]<e.blkIndent));){if(e.level>=a){e.line=n;break}let t=e.line,c=!1;for(let a=0;a<i;a++)if(c=r[a](e,o,n,!1)){if(t>=e.line)throw Error(`block rule didn't increment state.line`);break}if(!c)throw Error(`none of the block rules matched`);e.tight=!s,e.isEmpty(e.line-1)&&(s=!0),(o=e.line)<n&&e.isEmpty(o)&&(s=!0,o++,e.line=o)}}parse(e,t,n,r){if(!e)return;let i=new this.State(e,t,n,r);this.tokenize(i,i.line,i.lineMax)}},eI=class{constructor(e,t,n,r){Q(this,`pos`,0),Q(this,`level`,0),Q(this,`pending`,``),Q(this,`pendingLevel`,0),Q(this,`cache`,{}),Q(this,`backticks`,{}),Q(this,`backticksScanned`,!1),Q(this,`skipHtmlSpecial`,!1),Q(this,`linkLevel`,0),Q(this,`delimiters`,[]),Q(this,`_prev_delimiters`,[]),Q(this,`Token`,gP),this.src=e,this.env=n,this.md=t,this.tokens=r,this.tokens_meta=Array(r.length),this.posMax=this.src.length}pushPending(){let e=new gP(`text`,``,0);return e.content=this.pending,e.level=this.pendingLevel,this.tokens.push(e),this.pending=``,e}push(e,t,n){this.pending&&this.pushPending();let r=new gP(e,t,n),i;return n<0&&(this.level--,this.delimiters=this._prev_delimiters.pop()),r.level=this.level,n>0&&(this.level++,this._prev_delimiters.push(this.delimiters),this.delimiters=[],i={delimiters:this.delimiters}),this.pendingLevel=this.level,this.tokens.push(r),this.tokens_meta.push(i),r}scanDelims(e,t){let n=this.posMax,r=this.src.charCodeAt(e),i;if(e===0)i=32;else if(e===1)((i=this.src.charCodeAt(0))&63488)==55296&&(i=65533);else if(((i=this.src.charCodeAt(e-1))&64512)==56320){let t=this.src.charCodeAt(e-2);i=(t&64512)==55296?65536+(t-55296<<10)+(i-56320):65533}else(i&64512)==55296&&(i=65533);let a=e;for(;a<n&&this.src.charCodeAt(a)===r;)a++;let o=a-e,s=a<n?this.src.charCodeAt(a):32;if((s&64512)==55296){let e=this.src.charCodeAt(a+1);s=(e&64512)==56320?65536+(s-55296<<10)+(e-56320):65533}else(s&64512)==56320&&(s=65533);let c=oP(i)||aP(i),l=oP(s)||aP(s),u=rP(i),d=rP(s),f=!d&&(!l||u||c),p=!u&&(!c||d||l);return{can_open:f&&(t||!p||c),can_close:p&&(t||!f||l),length:o}}};function tI(e){switch(e){case 10:case 33:case 35:case 36:case 37:case 38:case 42:case 43:case 45:case 58:case 60:case 61:case 62:case 64:case 91:case 92:case 93:case 94:case 95:case 96:case 123:case 125:case 126:return!0;default:return!1}}function nI(e){return e>=65&&e<=90||e>=97&&e<=122||e>=48&&e<=57||e===43||e===45||e===46}var rI=[];for(let e=0;e<256;e++)rI.push(0);`\\!"#$%&'()*+,./:;<=>?@[]^_\`{|}~-`.split(``).forEach(function(e){rI[e.charCodeAt(0)]=1});function iI(e,t){let n,r=[],i=t.length;for(let a=0;a<i;a++){let i=t[a];if(i.marker!==126||i.end===-1)continue;let o=t[i.end];n=e.tokens[i.token],n.type=`s_open`,n.tag=`s`,n.nesting=1,n.markup=`~~`,n.content=``,n=e.tokens[o.token],n.type=`s_close`,n.tag=`s`,n.nesting=-1,n.markup=`~~`,n.content=``,e.tokens[o.token-1].type===`text`&&e.tokens[o.token-1].content===`~`&&r.push(o.token-1)}for(;r.length;){let t=r.pop(),i=t+1;for(;i<e.tokens.length&&e.tokens[i].type===`s_close`;)i++;i--,t!==i&&(n=e.tokens[i],e.tokens[i]=e.tokens[t],e.tokens[t]=n)}}var aI={tokenize:function(e,t){let n=e.pos,r=e.src.charCodeAt(n);if(t||r!==126)return!1;let i=e.scanDelims(e.pos,!0),a=i.length,o=String.fromCharCode(r),s;if(a<2)return!1;a%2&&(s=e.push(`text`,``,0),s.content=o,a--);for(let t=0;t<a;t+=2)s=e.push(`text`,``,0),s.content=o+o,e.delimiters.push({marker:r,length:0,token:e.tokens.length-1,end:-1,open:i.can_open,close:i.can_close});return e.pos+=i.length,!0},postProcess:function(e){let t=e.tokens_meta,n=e.tokens_meta.length;iI(e,e.delimiters);for(let r=0;r<n;r++){let n=t[r]?.delimiters;n&&iI(e,n)}}};function oI(e,t){let n=t.length;for(let r=n-1;r>=0;r--){let n=t[r];if(n.marker!==95&&n.marker!==42||n.end===-1)continue;let i=t[n.end],a=r>0&&t[r-1].end===n.end+1&&t[r-1].marker===n.marker&&t[r-1].token===n.token-1&&t[n.end+1].token===i.token+1,o=String.fromCharCode(n.marker),s=e.tokens[n.token];s.type=a?`strong_open`:`em_open`,s.tag=a?`strong`:`em`,s.nesting=1,s.markup=a?o+o:o,s.content=``;let c=e.tokens[i.token];c.type=a?`strong_close`:`em_close`,c.tag=a?`strong`:`em`,c.nesting=-1,c.markup=a?o+o:o,c.content=``,a&&(e.tokens[t[r-1].token].content=``,e.tokens[t[n.end+1].token].content=``,r--)}}var sI={tokenize:function(e,t){let n=e.pos,r=e.src.charCodeAt(n);if(t||r!==95&&r!==42)return!1;let i=e.scanDelims(e.pos,r===42);for(let t=0;t<i.length;t++){let t=e.push(`text`,``,0);t.content=String.fromCharCode(r),e.delimiters.push({marker:r,length:i.length,token:e.tokens.length-1,end:-1,open:i.can_open,close:i.can_close})}return e.pos+=i.length,!0},postProcess:function(e){let t=e.tokens_meta,n=e.tokens_meta.length;oI(e,e.delimiters);for(let r=0;r<n;r++){let n=t[r]?.delimiters;n&&oI(e,n)}}},cI=/^([a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*)$/,lI=/^([a-zA-Z][a-zA-Z0-9+.-]{1,31}):([^<>\x00-\x20]*)$/;function uI(e){let t=e|32;return t>=97&&t<=122}var dI=/^&#((?:x[a-f0-9]{1,6}|[0-9]{1,7}));/i,fI=/^&([a-z][a-z0-9]{1,31});/i;function pI(e){let t={},n=e.length;if(!n)return;let r=0,i=-2,a=[];for(let o=0;o<n;o++){let n=e[o];if(a.push(0),(e[r].marker!==n.marker||i!==n.token-1)&&(r=o),i=n.token,n.length=n.length||0,!n.close)continue;t.hasOwnProperty(n.marker)||(t[n.marker]=[-1,-1,-1,-1,-1,-1]);let s=t[n.marker][(n.open?3:0)+n.length%3],c=r-a[r]-1,l=c;for(;c>s;c-=a[c]+1){let t=e[c];if(t.marker===n.marker&&t.open&&t.end<0){let r=!1;if((t.close||n.open)&&(t.length+n.length)%3==0&&(t.length%3!=0||n.length%3!=0)&&(r=!0),!r){let r=c>0&&!e[c-1].open?a[c-1]+1:0;a[o]=o-c+r,a[c]=r,n.open=!1,t.end=o,t.close=!1,l=-1,i=-2;break}}}l!==-1&&(t[n.marker][(n.open?3:0)+(n.length||0)%3]=l)}}var mI=[[`text`,function(e,t){let n=e.pos;for(;n<e.posMax&&!tI(e.src.charCodeAt(n));)n++;return n!==e.pos&&(t||(e.pending+=e.src.slice(e.pos,n)),e.pos=n,!0)}],[`linkify`,function(e,t){var n;if(!e.md.options.linkify||e.linkLevel>0)return!1;let r=e.pos,i=e.posMax;if(r+3>i||e.src.charCodeAt(r)!==58||e.src.charCodeAt(r+1)!==47||e.src.charCodeAt(r+2)!==47)return!1;let a=r-Math.min(10,e.pending.length,r),o=r;for(;o>a&&nI(e.src.charCodeAt(o-1));)o--;if(o===r||!((n=e.src.charCodeAt(o))>=65&&n<=90||n>=97&&n<=122))return!1;let s=r-o,c=e.md.linkify.matchAtStart(e.src.slice(o));if(!c)return!1;let l=c.url;if(l.length<=s)return!1;let u=l.length;for(;u>0&&l.charCodeAt(u-1)===42;)u--;u!==l.length&&(l=l.slice(0,u));let d=e.md.normalizeLink(l);if(!e.md.validateLink(d))return!1;if(!t){e.pending=e.pending.slice(0,-s);let t=e.push(`link_open`,`a`,1);t.attrs=[[`href`,d]],t.markup=`linkify`,t.info=`auto`;let n=e.push(`text`,``,0);n.content=e.md.normalizeLinkText(l);let r=e.push(`link_close`,`a`,-1);r.markup=`linkify`,r.info=`auto`}return e.pos+=l.length-s,!0}],[`newline`,function(e,t){let n=e.pos;if(e.src.charCodeAt(n)!==10)return!1;let r=e.pending.length-1,i=e.posMax;if(!t){if(r>=0&&e.pending.charCodeAt(r)===32){if(r>=1&&e.pending.charCodeAt(r-1)===32){let t=r-1;for(;t>=1&&e.pending.charCodeAt(t-1)===32;)t--;e.pending=e.pending.slice(0,t),e.push(`hardbreak`,`br`,0)}else e.pending=e.pending.slice(0,-1),e.push(`softbreak`,`br`,0)}else e.push(`softbreak`,`br`,0)}for(n++;n<i&&nP(e.src.charCodeAt(n));)n++;return e.pos=n,!0}],[`escape`,function(e,t){let n=e.pos,r=e.posMax;if(e.src.charCodeAt(n)!==92||++n>=r)return!1;let i=e.src.charCodeAt(n);if(i===10){for(t||e.push(`hardbreak`,`br`,0),n++;n<r&&(i=e.src.charCodeAt(n),nP(i));)n++;return e.pos=n,!0}if(i===32){if(!t){let t=e.push(`text_special`,``,0);t.content=`\\`,t.markup=`\\`,t.info=`escape`}return e.pos=n,!0}let a=e.src[n];if(i>=55296&&i<=56319&&n+1<r){let t=e.src.charCodeAt(n+1);t>=56320&&t<=57343&&(a+=e.src[n+1],n++)}let o=`\\`+a;if(!t){let t=e.push(`text_special`,``,0);t.content=i<256&&rI[i]!==0?a:o,t.markup=o,t.info=`escape`}return e.pos=n+1,!0}],[`backticks`,function(e,t){let n=e.pos;if(e.src.charCodeAt(n)!==96)return!1;let r=e.posMax,i=n+1;for(;i<r&&e.src.charCodeAt(i)===96;)i++;let a=e.src.slice(n,i),o=a.length;if(e.backticksScanned||=(e.backticks=function(e){let t={},n=0;for(;(n=e.indexOf("`",n))!==-1;){let r=n;for(;e.charCodeAt(++n)===96;);t[n-r]=r}return t}(e.src),!0),(e.backticks[o]??-1)>=i){let n=i,s;for(;(s=e.src.indexOf("`",n))!==-1&&s<r;){for(n=s+1;e.src.charCodeAt(n)===96;)n++;if(n>r)break;if(n-s===o){if(!t){let t=e.push(`code_inline`,`code`,0);t.markup=a;let n=e.src.slice(i,s).replace(/\n/g,` `);n.startsWith(` `)&&n.endsWith(` `)&&/[^ ]/.test(n)&&(n=n.slice(1,-1)),t.content=n}return e.pos=n,!0}}}return t||(e.pending+=a),e.pos=i,!0}],[`strikethrough`,aI.tokenize],[`emphasis`,sI.tokenize],[`link`,function(e,t){let n,r,i,a,o=``,s=``,c=e.pos,l=!0;if(e.src.charCodeAt(e.pos)!==91)return!1;let u=e.pos,d=e.posMax,f=e.pos+1,p=e.md.helpers.parseLinkLabel(e,e.pos,!0);if(p<0)return!1;let m=p+1;if(m<d&&e.src.charCodeAt(m)===40){for(l=!1,m++;m<d&&(n=e.src.charCodeAt(m),nP(n)||n===10);m++);if(m>=d)return!1;if(c=m,(i=e.md.helpers.parseLinkDestination(e.src,m,e.posMax)).ok){for(o=e.md.normalizeLink(i.str),e.md.validateLink(o)?m=i.pos:o=``,c=m;m<d&&(n=e.src.charCodeAt(m),nP(n)||n===10);m++);if(i=e.md.helpers.parseLinkTitle(e.src,m,e.posMax),m<d&&c!==m&&i.ok)for(s=i.str,m=i.pos;m<d&&(n=e.src.charCodeAt(m),nP(n)||n===10);m++);}(m>=d||e.src.charCodeAt(m)!==41)&&(l=!0),m++}if(l){if(e.env.references===void 0)return!1;if(m<d&&e.src.charCodeAt(m)===91?(c=m+1,(m=e.md.helpers.parseLinkLabel(e,m))>=0?r=e.src.slice(c,m++):m=p+1):m=p+1,r||=e.src.slice(f,p),r=sP(r),!(a=e.env.references[r]))return e.pos=u,!1;o=a.href,s=a.title}if(!t){e.pos=f,e.posMax=p;let t=e.push(`link_open`,`a`,1),n=[[`href`,o]];if(t.attrs=n,s&&n.push([`title`,s]),r){let e=Object.create(null);e.label=r,t.meta=e}e.linkLevel++,e.md.inline.tokenize(e),e.linkLevel--,e.push(`link_close`,`a`,-1)}return e.pos=m,e.posMax=d,!0}],[`image`,function(e,t){let n,r,i,a,o,s,c,l,u=``,d=e.pos,f=e.posMax;if(e.src.charCodeAt(e.pos)!==33||e.src.charCodeAt(e.pos+1)!==91)return!1;let p=e.pos+2,m=e.md.helpers.parseLinkLabel(e,e.pos+1,!1);if(m<0)return!1;if((a=m+1)<f&&e.src.charCodeAt(a)===40){for(a++;a<f&&(n=e.src.charCodeAt(a),nP(n)||n===10);a++);if(a>=f)return!1;for(l=a,(s=e.md.helpers.parseLinkDestination(e.src,a,e.posMax)).ok&&(u=e.md.normalizeLink(s.str),e.md.validateLink(u)?a=s.pos:u=``),l=a;a<f&&(n=e.src.charCodeAt(a),nP(n)||n===10);a++);if(s=e.md.helpers.parseLinkTitle(e.src,a,e.posMax),a<f&&l!==a&&s.ok)for(c=s.str,a=s.pos;a<f&&(n=e.src.charCodeAt(a),nP(n)||n===10);a++);else c=``;if(a>=f||e.src.charCodeAt(a)!==41)return e.pos=d,!1;a++}else{if(e.env.references===void 0)return!1;if(a<f&&e.src.charCodeAt(a)===91?(l=a+1,(a=e.md.helpers.parseLinkLabel(e,a))>=0?i=e.src.slice(l,a++):a=m+1):a=m+1,i||=e.src.slice(p,m),i=sP(i),!(o=e.env.references[i]))return e.pos=d,!1;u=o.href,c=o.title}if(!t){r=e.src.slice(p,m);let t=[];e.md.inline.parse(r,e.md,e.env,t);let n=e.push(`image`,`img`,0),a=[[`src`,u],[`alt`,``]];if(n.attrs=a,n.children=t,n.content=r,c&&a.push([`title`,c]),i){let e=Object.create(null);e.label=i,n.meta=e}}return e.pos=a,e.posMax=f,!0}],[`autolink`,function(e,t){let n=e.pos;if(e.src.charCodeAt(n)!==60)return!1;let r=e.pos,i=e.posMax;for(;;){if(++n>=i)return!1;let t=e.src.charCodeAt(n);if(t===60)return!1;if(t===62)break}let a=e.src.slice(r+1,n);if(lI.test(a)){let n=e.md.normalizeLink(a);if(!e.md.validateLink(n))return!1;if(!t){let t=e.push(`link_open`,`a`,1);t.attrs=[[`href`,n]],t.markup=`autolink`,t.info=`auto`;let r=e.push(`text`,``,0);r.content=e.md.normalizeLinkText(a);let i=e.push(`link_close`,`a`,-1);i.markup=`autolink`,i.info=`auto`}return e.pos+=a.length+2,!0}if(cI.test(a)){let n=e.md.normalizeLink(`mailto:${a}`);if(!e.md.validateLink(n))return!1;if(!t){let t=e.push(`link_open`,`a`,1);t.attrs=[[`href`,n]],t.markup=`autolink`,t.info=`auto`;let r=e.push(`text`,``,0);r.content=e.md.normalizeLinkText(a);let i=e.push(`link_close`,`a`,-1);i.markup=`autolink`,i.info=`auto`}return e.pos+=a.length+2,!0}return!1}],[`html_inline`,function(e,t){if(!e.md.options.html)return!1;let n=e.posMax,r=e.pos;if(e.src.charCodeAt(r)!==60||r+2>=n)return!1;let i,a=e.src.charCodeAt(r+1);if(a===33||a===63)i=function(e,t){let n=e.src,r,i;if(n.startsWith(`<!--`,t)){if(n.startsWith(`>`,t+4))return t+5;if(n.startsWith(`->`,t+4))return t+6;r=t+4,i=`-->`}else if(n.startsWith(`<![CDATA[`,t))r=t+9,i=`]]>`;else if(n.charCodeAt(t+1)===63)r=t+2,i=`?>`;else if(uI(n.charCodeAt(t+2)))r=t+3,i=`>`;else return-1;if(e.skipHtmlSpecial)return-1;let a=n.indexOf(i,r);return a<0?(e.skipHtmlSpecial=!0,-1):a+i.length}(e,r);else if(a===47||uI(a)){let t=e.src.slice(r).match(CF);i=t?r+t[0].length:-1}else return!1;if(i<0)return!1;if(!t){let t=e.push(`html_inline`,``,0);t.content=e.src.slice(r,i),function(e){return/^<a[>\s]/i.test(e)}(t.content)&&e.linkLevel++,function(e){return/^<\/a\s*>/i.test(e)}(t.content)&&e.linkLevel--}return e.pos=i,!0}],[`entity`,function(e,t){let n=e.pos,r=e.posMax;if(e.src.charCodeAt(n)!==38||n+1>=r)return!1;if(e.src.charCodeAt(n+1)===35){let r=e.src.slice(n).match(dI);if(r){if(!t){let t=r[1][0].toLowerCase()===`x`?parseInt(r[1].slice(1),16):parseInt(r[1],10),n=e.push(`text_special`,``,0);n.content=hN(t)?gN(t):gN(65533),n.markup=r[0],n.info=`entity`}return e.pos+=r[0].length,!0}}else{let r=e.src.slice(n).match(fI);if(r){let n=iM(r[0]);if(n!==r[0]){if(!t){let t=e.push(`text_special`,``,0);t.content=n,t.markup=r[0],t.info=`entity`}return e.pos+=r[0].length,!0}}}return!1}]],hI=[[`balance_pairs`,function(e){let t=e.tokens_meta,n=e.tokens_meta.length;pI(e.delimiters);for(let e=0;e<n;e++){let n=t[e]?.delimiters;n&&pI(n)}}],[`strikethrough`,aI.postProcess],[`emphasis`,sI.postProcess],[`fragments_join`,function(e){let t,n,r=0,i=e.tokens,a=e.tokens.length;for(t=n=0;t<a;t++)i[t].nesting<0&&r--,i[t].level=r,i[t].nesting>0&&r++,i[t].type===`text`&&t+1<a&&i[t+1].type===`text`?i[t+1].content=i[t].content+i[t+1].content:(t!==n&&(i[n]=i[t]),n++);t!==n&&(i.length=n)}]],gI=class{constructor(){Q(this,`ruler`,new _P),Q(this,`ruler2`,new _P),Q(this,`State`,eI);for(let e=0;e<mI.length;e++)this.ruler.push(mI[e][0],mI[e][1]);for(let e=0;e<hI.length;e++)this.ruler2.push(hI[e][0],hI[e][1])}skipToken(e){let t=e.pos,n=this.ruler.getRules(``),r=n.length,i=e.md.options.maxNesting,a=e.cache;if(a[t]!==void 0){e.pos=a[t];return}let o=!1;if(e.level<i){for(let i=0;i<r;i++)if(e.level++,o=n[i](e,!0),e.level--,o){if(t>=e.pos)throw Error(`inline rule didn't increment state.pos`);break}}else e.pos=e.posMax;o||e.pos++,a[t]=e.pos}tokenize(e){let t=this.ruler.getRules(``),n=t.length,r=e.posMax,i=e.md.options.maxNesting;for(;e.pos<r;){let a=e.pos,o=!1;if(e.level<i){for(let r=0;r<n;r++)if(o=t[r](e,!1)){if(a>=e.pos)throw Error(`inline rule didn't increment state.pos`);break}}if(o){if(e.pos>=r)break}else e.pending+=e.src[e.pos++]}e.pending&&e.pushPending()}parse(e,t,n,r){let i=new this.State(e,t,n,r);this.tokenize(i);let a=this.ruler2.getRules(``),o=a.length;for(let e=0;e<o;e++)a[e](i)}},_I={default:{options:{html:!1,xhtmlOut:!1,breaks:!1,langPrefix:`language-`,linkify:!1,typographer:!1,quotes:`“”‘’`,highlight:null,maxNesting:100},components:{core:{},block:{},inline:{}}},zero:{options:{html:!1,xhtmlOut:!1,breaks:!1,langPrefix:`language-`,linkify:!1,typographer:!1,quotes:`“”‘’`,highlight:null,maxNesting:20},components:{core:{rules:[`normalize`,`block`,`strip_references`,`inline`,`text_join`]},block:{rules:[`paragraph`]},inline:{rules:[`text`],rules2:[`balance_pairs`,`fragments_join`]}}},commonmark:{options:{html:!0,xhtmlOut:!0,breaks:!1,langPrefix:`language-`,linkify:!1,typographer:!1,quotes:`“”‘’`,highlight:null,maxNesting:20},components:{core:{rules:[`normalize`,`block`,`strip_references`,`inline`,`text_join`]},block:{rules:[`blockquote`,`code`,`fence`,`heading`,`hr`,`html_block`,`lheading`,`list`,`reference`,`paragraph`]},inline:{rules:[`autolink`,`backticks`,`emphasis`,`entity`,`escape`,`html_inline`,`image`,`link`,`newline`,`text`],rules2:[`balance_pairs`,`emphasis`,`fragments_join`]}}}},vI=/^(vbscript|javascript|file|data):/,yI=/^data:image\/(gif|png|jpeg|webp);/,bI=[`http:`,`https:`,`mailto:`],xI=class{validateLink(e){let t=e.trim().toLowerCase();return!vI.test(t)||yI.test(t)}normalizeLink(e){let t=nj(e,!0);if(t.hostname&&(!t.protocol||bI.indexOf(t.protocol)>=0))try{t.hostname=lN.toASCII(t.hostname)}catch{}return t.auth&&=gA(t.auth),t.hostname&&=gA(t.hostname),t.pathname&&=gA(t.pathname),t.search&&=gA(t.search),t.hash&&=gA(t.hash),_A(t)}normalizeLinkText(e){let t=nj(e,!0);if(t.hostname&&(!t.protocol||bI.indexOf(t.protocol)>=0))try{t.hostname=lN.toUnicode(t.hostname)}catch{}return mA(_A(t),mA.defaultChars+`%`)}constructor(...e){Q(this,`inline`,new gI),Q(this,`block`,new EF),Q(this,`core`,new fF),Q(this,`renderer`,new yP),Q(this,`linkify`,new uM),Q(this,`utils`,fN),Q(this,`helpers`,Object.assign({},mP));let[t,n]=e;typeof t==`string`?(this.configure(t),n&&this.set(n)):(this.configure(`default`),this.set(t||{}))}set(e){return Object.assign(this.options,e),this}configure(e){let t;if(typeof e==`string`){if(!(t=_I[e]))throw Error(`Wrong 'markdown-it' preset "${e}", check name`)}else t=e;if(!t)throw Error("Wrong `markdown-it` preset, can't be empty");t.options&&(this.options={...t.options});let n=t.components;if(n){[`core`,`block`,`inline`].forEach(e=>{let t=n[e]?.rules;t&&this[e].ruler.enableOnly(t)});let e=n.inline?.rules2;e&&this.inline.ruler2.enableOnly(e)}return this}enable(e,t=!1){let n=[];Array.isArray(e)||(e=[e]),[`core`,`block`,`inline`].forEach(t=>{n=n.concat(this[t].ruler.enable(e,!0))}),n=n.concat(this.inline.ruler2.enable(e,!0));let r=e.filter(e=>n.indexOf(e)<0);if(r.length&&!t)throw Error(`MarkdownIt. Failed to enable unknown rule(s): ${r}`);return this}disable(e,t=!1){let n=[];Array.isArray(e)||(e=[e]),[`core`,`block`,`inline`].forEach(t=>{n=n.concat(this[t].ruler.disable(e,!0))}),n=n.concat(this.inline.ruler2.disable(e,!0));let r=e.filter(e=>n.indexOf(e)<0);if(r.length&&!t)throw Error(`MarkdownIt. Failed to disable unknown rule(s): ${r}`);return this}use(e,...t){return e.apply(e,[this,...t]),this}parse(e,t){if(typeof e!=`string`)throw Error(`Input data should be a String`);let n=new this.core.State(e,this,t);return this.core.process(n),n.tokens}render(e,t={}){return this.renderer.render(this.parse(e,t),this.options,t)}parseInline(e,t){let n=new this.core.State(e,this,t);return n.inlineMode=!0,this.core.process(n),n.tokens}renderInline(e,t={}){return this.renderer.render(this.parseInline(e,t),this.options,t)}};Q(xI,`Token`,gP),Q(xI,`Ruler`,_P),Q(xI,`Renderer`,yP),Q(xI,`ParserCore`,fF),Q(xI,`StateCore`,bP),Q(xI,`ParserBlock`,EF),Q(xI,`StateBlock`,pF),Q(xI,`ParserInline`,gI),Q(xI,`StateInline`,eI);var SI=pN(xI),CI=String.raw`(?:\u001B\u005C|\u009C)`,wI=String.raw`\u0018\u001A\u001B\u0080-\u009F`,TI=String.raw`(?:\u001B\]|\u009D)[^\u0007${wI}]*(?:\u0007|${CI})`,EI=String.raw`(?:\u001B[PX^_k]|[\u0090\u0098\u009E\u009F])[^${wI}]*${CI}`,eL=`${String.raw`\u001B\](?:P[\dA-Fa-f]{7}|R)(?:\u0007|${CI})?`}|${TI}|${EI}|${String.raw`(?:\u001B\[|\u009B)[\u0030-\u003F]*[\u0020-\u002F]*[\u0040-\u007E]`}|${String.raw`\u001B(?:[\u0020-\u002F]+[\u0030-\u007E]|[\dA-PR-TZcf-oq-uy=><~|}])`}`,tL=function({onlyFirst:e=!1}={}){return new RegExp(eL,e?void 0:`g`)}();function nL(e){if(typeof e!=`string`)throw TypeError(`Expected a \`string\`, got \`${typeof e}\``);return!e.includes(`\x1B`)&&!e.includes(``)?e:e.replace(tL,``)}var rL=16e3,iL=1e4,aL=30,oL=new SI({linkify:!0});oL.linkify.set({fuzzyLink:!1});var sL=f.memo(function({text:e,isMarkdown:t}){let{t:n}=L(),[r,i]=f.useState(!1),a=nL(e),o=t?function(e){if(e.length>rL)return;let t=oL.parse(e,{}).flatMap(e=>e.type===`inline`?e.children??[]:[e]);return t.length<=iL&&t.every(({level:e})=>e<aL)?t:void 0}(a):void 0;return _.jsxs(`div`,{className:`text`,children:[_.jsx(`div`,{className:`markdown`,children:o&&!r?cL(o.values()):_.jsx(`p`,{className:`plain`,children:a})}),o&&_.jsx(`button`,{type:`button`,className:`icon`,"aria-label":n(`action.raw`),title:n(`action.raw`),"aria-pressed":r,onClick:()=>{i(!r)},children:_.jsx(hv,{})})]})});function cL(e){let t=[];for(let n;(n=e.next().value)&&n.nesting>=0;)t.push(n.nesting?lL(n,cL(e)):uL(n));return f.createElement(f.Fragment,null,...t)}function lL(e,t){if(e.hidden)return t;switch(e.type){case`link_open`:return _.jsx(`a`,{href:String(e.attrGet(`href`)),target:`_blank`,rel:`noopener noreferrer nofollow`,children:t});case`heading_open`:return _.jsx(`p`,{className:`subheading`,children:t});case`ordered_list_open`:return _.jsx(`ol`,{start:Number(e.attrGet(`start`)??1),children:t});default:return f.createElement(e.tag,null,t)}}function uL(e){switch(e.type){case`code_inline`:return _.jsx(`code`,{children:e.content});case`code_block`:case`fence`:return _.jsx(`pre`,{children:e.content});case`image`:return`[${e.content}](${String(e.attrGet(`src`))})`;case`softbreak`:case`hardbreak`:return _.jsx(`br`,{});case`hr`:return _.jsx(`hr`,{});default:return e.content}}function dL({of:e,startsWhole:t=!1}){let{t:n}=L(),[r,i]=f.useState(t),a=typeof e==`string`?nL(e):JSON.stringify(e,null,2),o=!r&&a.length>4e3;return _.jsxs(`div`,{children:[_.jsx(`pre`,{children:o?`${a.slice(0,4e3)}…`:a}),o&&_.jsx(`button`,{className:`link`,onClick:()=>{i(!0)},children:n(`action.showAll`)})]})}function fL(e){return e.trimStart().slice(0,200).split(`
`)[0]??``}function pL(e,t){let n=[],r=new Map,i=new Map,a=new Map,o=function(e){let t=new Set,n=new Map;for(let{id:r,runId:i,content:a}of e.toReversed()){let e=n.get(i)??0;a.__typename===`TextAbandoned`&&n.set(i,Math.max(e,a.pieces)),a.__typename===`AssistantText`&&e>0&&(t.add(r),n.set(i,e-1))}return t}(e);for(let s=0;s<e.length;s++){let c=e[s],{content:l,runId:u}=c,d={...c,start:s};if(_L(l)){let r=vL(e,s,o),i=o.has(c.id);for(let e of yL(r,s,t&&s===0))n.push({...e,isAbandoned:i});l.__typename===`AssistantText`&&!i&&a.set(u,(a.get(u)??``)+r.map(e=>e.content.text).join(``)),s+=r.length-1}else{if(l.__typename===`ToolCall`&&r.set(`${u??``} ${l.callId}`,d),l.__typename===`ToolResult`){let e=r.get(`${u??``} ${l.callId}`);if(e&&!e.result){e.result=l;continue}}if(l.__typename===`RunEnded`){let[e,n]=[a.get(l.run.id)?.trim(),l.run.result?.trim()??``];d.isResultShown=!!(e&&(e.includes(n)||t&&n.endsWith(e)))}if(l.__typename===`MessageAdmitted`)i.set(l.message.id,d);else if(`message`in l){let e=i.get(l.message.id);if(e&&(e.content={__typename:`MessageAdmitted`,message:l.message}),e&&(l.__typename===`MessageWithdrawn`||mL(n,e)))continue}hL(l)||n.push(d)}}return n}function mL(e,t){return e.slice(-2).every(e=>e.start<=t.start||e.content.__typename===`TurnChanged`)&&e.slice(-2).includes(t)}function hL(e){return e.__typename===`TurnChanged`?!e.reason&&(e.state===`RUNNING`||e.state===`WAITING`):e.__typename===`Usage`||e.__typename===`TextAbandoned`}function gL({createdAt:e,turn:t,delegation:n}){let r=e===n.createdAt?n.admissionTurn?.id:void 0;return r===t?.id?void 0:r}function _L(e){return[`AssistantText`,`Thinking`,`Diagnostic`].includes(e?.__typename??``)}function vL(e,t,n){let[r]=e.slice(t,t+1),i=e=>e?.content.__typename===r?.content.__typename&&e?.runId===r?.runId&&e?.frame?.id===r?.frame?.id&&n.has(e?.id??``)===n.has(r?.id??``),a=t+1;for(;i(e[a]);)a++;return e.slice(t,a)}function yL(e,t,n){let r=e.reduce((e,{content:t})=>e+t.text.length,0),i=e.length>200||r>16e3,a=[],o=!1,s=0;for(let[r,c]of e.entries()){let{text:e}=c.content,l=a.at(-1);l&&o?l.content.text+=e:a.push({...c,content:{...c.content},start:t+r,isHeadless:n}),s+=e.split("```").length-1;let u=parseInt(c.id.slice(-2),16)<8||e.length>2e3;o=!((a.at(-1)?.content.text.length??0)>64e3)&&!(i&&u&&e.endsWith(`
`)&&s%2==0)}return a}function bL({message:e}){let{t}=L(),{sender:n,senderKind:r,state:i,turn:a,delegation:o}=e,s=gL(e),c=`?work=${o.id}`;return _.jsxs(`div`,{className:`bubble`,children:[_.jsxs(`div`,{className:`row`,children:[_.jsx(`strong`,{className:`clip`,children:_.jsx(cA,{of:n})}),r!==`PERSON`&&_.jsx(`small`,{children:t(`message.${r}`)}),_.jsx(j,{to:c,className:`muted`,children:_.jsx(w2,{at:e.createdAt})})]}),_.jsx(sL,{text:e.text}),e.attachments.length>0&&_.jsx(`ul`,{className:`attached`,children:e.attachments.map(({name:t},n)=>_.jsx(`li`,{children:_.jsx(rA,{kind:`attachment`,id:`${e.id}-${String(n)}`,className:`link`,children:t})},n))}),i!==`OWNED`&&_.jsx(`small`,{children:t(i===`WITHDRAWN`?`message.WITHDRAWN`:`message.notTaken`)}),s&&a&&_.jsxs(`small`,{className:`row`,children:[_.jsx(j,{to:`${c}&turn=${s}`,children:t(`message.admittedIn`,{id:S2(s)})}),`→`,_.jsx(j,{to:`${c}&turn=${a.id}`,children:t(`message.ranIn`,{id:S2(a.id)})})]})]})}function xL({call:e,result:t,startsOpen:n=!1}){let{t:r}=L(),[i,a]=f.useState(n),o=(e,t)=>t!=null&&_.jsxs(`div`,{role:`group`,"aria-label":e,children:[_.jsx(`small`,{children:e}),_.jsx(dL,{of:t,startsWhole:n})]});return _.jsxs(`details`,{open:n,className:e?.group?`fold tool grouped`:`fold tool`,onToggle:e=>{a(e.currentTarget.open)},children:[_.jsxs(`summary`,{children:[_.jsx(d2,{}),_.jsx(`strong`,{className:`clip`,children:e?.tool??r(`log.toolResult`)}),_.jsx(`small`,{className:`clip grow`,children:function(e){let t=(typeof e==`object`&&e?Object.values(e):[e]).find(e=>[`string`,`number`].includes(typeof e));return typeof t==`string`||typeof t==`number`?fL(String(t)):``}(e?.input)}),t?_.jsx(h2,{tone:t.failed?`bad`:`good`,children:r(t.failed?`status.FAILED`:`log.returned`)}):_.jsx(h2,{tone:`neutral`,children:r(`log.noResult`)})]}),i&&o(r(`log.input`),e?.input),i&&o(r(`log.output`),t?.output)]})}var SL={PENDING:dv,IN_PROGRESS:pv,DONE:lv};function CL(e){return _.jsx(`div`,{className:`log-row`,"data-kind":e.row.content.__typename,"aria-current":e.isFound||void 0,children:_.jsx(wL,{...e})})}function wL({row:e,markedTurn:t,isFound:n}){let{t:r}=L(),i=n4(),{content:a}=e;switch(a.__typename){case`AssistantText`:return e.isAbandoned?_.jsxs(`details`,{className:`fold`,open:n,children:[_.jsxs(`summary`,{children:[_.jsx(r2,{}),r(`log.abandoned`)]}),_.jsx(dL,{of:a.text,startsWhole:n})]}):_.jsx(sL,{text:a.text,isMarkdown:a.markdown&&!e.isHeadless});case`Thinking`:return _.jsxs(`details`,{className:`fold`,children:[_.jsxs(`summary`,{children:[_.jsx(sv,{}),r(`log.thinking`),_.jsx(`small`,{className:`clip`,children:fL(a.text)})]}),_.jsx(sL,{text:a.text})]});case`Diagnostic`:return _.jsx(dL,{of:a.text,startsWhole:n});case`ToolCall`:return _.jsx(xL,{call:a,result:e.result,startsOpen:n});case`ToolResult`:return _.jsx(xL,{result:a,startsOpen:n});case`Progress`:return _.jsxs(`p`,{className:`remark`,children:[_.jsx(xv,{}),_.jsx(`strong`,{children:a.title}),` `,a.detail]});case`Plan`:return _.jsx(`ol`,{className:`card stack tight`,"aria-label":r(`log.plan`),children:a.steps.map(({title:e,state:t},n)=>{let i=SL[t];return _.jsxs(`li`,{className:`row nowrap`,children:[_.jsx(i,{role:`img`,"aria-label":r(`log.step.${t}`)}),e]},n)})});case`RunMetadata`:return _.jsx(`p`,{className:`remark`,children:[a.model,a.target].filter(Boolean).join(` · `)});case`Grounding`:return _.jsxs(`p`,{className:`remark`,children:[r(`log.grounding`),` `,_.jsx(`code`,{children:a.source}),` `,a.detail]});case`EpochStarted`:return _.jsxs(`p`,{className:`rule`,children:[_.jsx(`strong`,{children:r(`run.epoch`,{number:a.number})}),` `,a.goal]});case`EpochEnded`:return _.jsx(`p`,{className:`remark`,children:r(`log.epochEnded`,{number:a.number})});case`GateVerdict`:return _.jsx(t4,{gate:a});case`RunError`:return _.jsxs(`p`,{className:a.recoverable?`notice`:`problem`,children:[_.jsx(t2,{role:`img`,"aria-label":r(`term.error`)}),a.text]});case`Usage`:case`TextAbandoned`:return null;case`FinalSummary`:return _.jsxs(`div`,{className:`card`,children:[_.jsx(`small`,{children:r(`run.summary`)}),_.jsx(sL,{text:a.text})]});case`MessageAdmitted`:return _.jsx(bL,{message:a.message});case`MessageTaken`:case`MessageWithdrawn`:return _.jsxs(`p`,{className:`remark`,children:[_.jsx(EL,{sender:a.message.sender,did:a.__typename}),_.jsx(j,{className:`clip`,to:`?work=${a.message.delegation.id}`,children:fL(a.message.text)})]});case`QuestionAsked`:return _.jsxs(`details`,{className:`fold`,children:[_.jsxs(`summary`,{children:[_.jsx(iy,{}),r(`log.asked`),_.jsx(`small`,{className:`clip`,children:fL(a.question.prompt)})]}),_.jsx(TL,{question:a.question})]});case`QuestionWithdrawn`:return _.jsx(`p`,{className:`remark`,children:r(`log.questionWithdrawn`)});case`AllowanceWithdrawn`:return _.jsxs(`p`,{className:`remark`,children:[r(`log.allowanceWithdrawn`),` `,a.question.permission?.like]});case`QuestionAnswered`:return a.question.automatic?_.jsx(`p`,{className:`remark`,children:_.jsx(EL,{sender:a.question.answeredBy,did:`allowed`})}):_.jsxs(`div`,{className:`bubble`,children:[_.jsx(`small`,{children:_.jsx(EL,{sender:a.question.answeredBy,did:`answered`})}),_.jsx(`p`,{className:`prompt`,children:a.question.answer})]});case`ArtifactStored`:return _.jsxs(`p`,{className:`remark`,children:[_.jsx(uy,{}),_.jsx(rA,{kind:`file`,id:a.artifact.id,className:`link`,children:a.artifact.name})]});case`RunEnded`:return _.jsxs(`div`,{className:`stack tight`,children:[(n||!e.isResultShown)&&a.run.result&&_.jsx(sL,{text:a.run.result,isMarkdown:a.run.markdown}),a.run.error&&_.jsx(`p`,{className:`problem`,children:a.run.error}),_.jsxs(`p`,{className:`remark`,children:[_.jsx(rA,{kind:`run`,id:a.run.id,className:`link`,children:r(`run.attempt`,{number:a.run.attempt})}),[r(`status.${a.run.lifecycle}`),i(a.run.usage)].filter(Boolean).join(` · `),_.jsx(aA,{changes:a.run.changes})]})]});case`TurnChanged`:return _.jsxs(`p`,{className:`rule`,"aria-current":a.turn.id===t,children:[_.jsx(`strong`,{children:r(`log.turn`,{id:S2(a.turn.id)})}),(a.state!==`PENDING`||a.reason)&&_.jsx(g2,{of:a.state,reason:a.reason}),_.jsx(w2,{at:e.createdAt})]});case`DelegationEnded`:return _.jsxs(`p`,{className:`remark`,children:[_.jsx(j,{to:`/work/${a.delegation.id}`,children:r(`log.delegated`,{id:S2(a.delegation.id)})}),_.jsx(g2,{of:a.status})]});case`AudienceChanged`:return _.jsx(`p`,{className:`remark`,children:r(`log.audience.${a.audience}`)})}}function TL({question:{prompt:e,options:t,permission:n}}){if(n)return _.jsx(dA,{of:n});let r=t.map(({label:e,description:t})=>`
• ${e}  ${t??``}`);return _.jsx(dL,{of:e+r.join(``)})}function EL({sender:e,did:t}){return L().t(`log.${t}`,{sender:sA(e)})}var eR=[`ACCEPTED`,`RUNNING`,`WAITING`,`RECOVERING`,`COMPLETED`,`FAILED`,`ABORTED`],tR={query:yd,pageOf:e=>e.delegations,subscription:bd,timeOf:e=>e.createdAt};function nR(e){return e===`COMPLETED`||e===`FAILED`||e===`ABORTED`}function rR(e,t){return e.name?e.name:t(`work.${e.erasedAt?`erased`:e.access===`PROGRESS`?`privateWorker`:`withheld`}`,{id:S2(e.id)})}function iR({id:e,sessionId:t}){return t?`/sessions/${t}?work=${e}`:`/work/${e}`}function aR({content:e}){return e.__typename===`TurnChanged`?e.turn.id:void 0}function oR({nodes:e},t){return e.some(e=>aR(e)===t&&`state`in e.content&&e.content.state===`PENDING`)||e.map(aR).findLast(Boolean)===t}var sR=[`wheel`,`keydown`,`pointerdown`,`click`,`focusin`];function cR(e){return new RegExp(e.replace(/[\\^$.*+?()[\]{}|]/g,`\\$&`).replace(/ +/g,`\\s+`))}var lR={Header:function({context:{loadEarlier:e}}){let{t}=L();return e&&_.jsx(`div`,{className:`log-row`,children:_.jsx(`button`,{className:`link`,onClick:e,children:t(`log.earlier`)})})}};function uR(e){let[t,n]=f.useState({count:0}),r=f.useCallback(e=>{n(({count:t})=>({count:t+1,to:e}))},[]),i={...e,turn:void 0,event:void 0,opensAtStart:t.to===`start`};return _.jsx(dR,{source:t.to?i:e,marked:e.turn,jump:r},t.count)}function dR(e){let{t}=L(),n=function(e){let{session:t,run:n,epoch:r,turn:i,event:a,opensAtStart:o,onChange:s}=e,c=f.useId(),l=f.useMemo(()=>[as,c,t,n,r],[c,t,n,r]),u=async(e,i)=>{let{source:a}=await(n?f1(hu,{id:n,epoch:r,...e},i):f1(mu,{id:t,...e},i));if(!a)throw new es(`NOT_FOUND`);return a.events},d=async(e,t)=>{let n=await u({last:300,before:e},t),{nodes:r,pageInfo:i}=n;for(;i.hasPreviousPage&&_L(r[0]?.content)&&r.length<1800;){let e=await u({last:300,before:i.startCursor},t);r.unshift(...e.nodes),i.hasPreviousPage=e.pageInfo.hasPreviousPage,i.startCursor=e.pageInfo.startCursor}return n},p=async(e,t)=>{let{nodes:n,pageInfo:r}=e;for(;r.hasNextPage&&_L(n.at(-1)?.content)&&n.length<1800;){let i=await u({first:300,after:r.endCursor},t);n.push(...i.nodes),r.hasNextPage=i.pageInfo.hasNextPage,r.endCursor=i.pageInfo.endCursor,e.streamCursor=i.streamCursor}return e},m=async e=>{let t=await d(null,e),n=async n=>({...await u({first:300,after:n},e),logEnd:t.streamCursor});if(o)return n(null);if(a){let{pageInfo:t}=await u({last:50,before:a.cursor},e);return p(await n(t.hasPreviousPage?t.startCursor:null),e)}if(!i||oR(t,i))return t;let{node:r}=await f1(gu,{id:i},e);return r?.__typename===`Turn`&&nR(r.state)?n(r.startsAfter):t},h=tn({queryKey:l,queryFn({pageParam:e,signal:t}){return e?`last`in e?d(e.before,t):u(e,t):m(t)},initialPageParam:null,getPreviousPageParam:({pageInfo:e})=>e.hasPreviousPage&&e.startCursor?{last:300,before:e.startCursor}:null,getNextPageParam:({pageInfo:e})=>e.hasNextPage?{first:300,after:e.endCursor}:null,structuralSharing:!1}),{hasPreviousPage:g,hasNextPage:_,fetchPreviousPage:v,fetchNextPage:y}=h,b=h.data?.pages,x=_?b?.find(e=>e.logEnd)?.logEnd:b?.at(-1)?.streamCursor,S=e=>!_&&(!n||e.runId===n)&&(r===void 0||e.epoch===r),C=d0(_u,x?{id:t,after:x}:null,(e,{sessionEvents:{events:t}})=>(t.some(e=>!e.runId)&&s?.(),(e??[]).concat(t.filter(S))),({sessionEvents:e})=>({after:e.cursor})),w=b!==void 0,T=ts(C.error,`NOT_FOUND`);f.useEffect(()=>{w&&s?.()},[w,T,s]);let E=ts(C.error,`CURSOR_`);f.useEffect(()=>{E&&os.resetQueries({queryKey:l})},[E,l]);let D={cancelRefetch:!1};return{data:f.useMemo(()=>b?.flatMap(e=>e.nodes).concat(C.data??[]),[b,C.data]),error:h.error??(E?null:C.error),retry(){C.retry(),os.resetQueries({queryKey:l})},loadEarlier:g?()=>void v(D):void 0,loadLater:_?()=>void y(D):void 0}}(e.source);return _.jsx(`div`,{className:`panel fill log`,children:_.jsx(z,{reading:n,children:r=>r.length?_.jsx(fR,{...e,events:r,log:n}):_.jsx(o4,{children:t(`log.empty`)})})})}function fR({source:e,marked:t,jump:n,events:r,log:i}){let{t:a}=L(),o=i.loadEarlier!==void 0,s=f.useMemo(()=>pL(r,o),[r,o]),c=e.event?.words,[l]=f.useState(()=>{let t=e.event&&function(e,t,n){let r=t.findIndex(e=>e.id===n);return e.find(({result:e})=>e&&e===t[r]?.content)??e.findLast(e=>e.start<=r)}(s,r,e.event.id);return t&&c?function(e,t,n){for(let r of t.slice(t.indexOf(n)))if(r.content.__typename===n.content.__typename&&_L(r.content)&&e.test(r.content.text))return r;return n}(cR(c),s,t):t}),[u]=f.useState(()=>l?s.indexOf(l):e.opensAtStart?0:function(e,t,n){let r=e.findIndex(e=>t&&aR(e)===t),i=!n&&e.map(aR).findLast(Boolean)===t;if(!(r<0||i))return e[r-1]?.content.__typename===`MessageAdmitted`?r-1:r}(s,e.turn,i.loadLater!==void 0)),[d]=f.useState(r.at(-1)),p=r.lastIndexOf(d),[m,h]=f.useState(u===void 0),g=f.useRef(null),[v,y]=f.useState(null),b=function(e,t){let n=f.useRef(!!e);return f.useEffect(()=>{if(!t||!e||!n.current)return;let r=()=>{let n=t.querySelector(`.log-row[aria-current=true]`),r=n&&function(e,t){let n=document.createTreeWalker(t,NodeFilter.SHOW_TEXT);for(let t=n.nextNode();t;t=n.nextNode()){let n=e.exec(t.textContent??``);if(!n||t.parentElement?.closest(`summary`))continue;let r=new Range;return r.setStart(t,n.index),r.setEnd(t,n.index+n[0].length),r}}(cR(e),n);r&&function(e,t){getSelection()?.removeAllRanges(),getSelection()?.addRange(e);let[n,r]=[e.getBoundingClientRect(),t.getBoundingClientRect()];(n.top<r.top||n.bottom>r.bottom)&&(t.scrollTop+=n.top-(r.top+r.bottom)/2)}(r,t)},[i,a]=[new MutationObserver(r),new AbortController],o=()=>{i.disconnect(),a.abort()},s=()=>{n.current=!1,o()},c={capture:!0,passive:!0,signal:a.signal};for(let e of sR)addEventListener(e,s,c);return t.addEventListener(`scroll`,r,c),i.observe(t,{subtree:!0,childList:!0,attributes:!0}),r(),o},[e,t]),()=>n.current}(l&&c,v),x=f.useRef(0),[S,C]=f.useState(!1),w=m&&r.length-p>1e4;f.useEffect(()=>{w&&n(`end`)},[w,n]);let T=()=>g.current?.scrollTo({top:2**53-1});return _.jsxs(_.Fragment,{children:[_.jsx(e9,{ref:g,scrollerRef:y,role:`log`,"aria-live":`off`,"aria-label":a(`log.title`),data:s,firstItemIndex:1e8-s.findLastIndex(e=>e.start<=p),initialTopMostItemIndex:u??{index:`LAST`,align:`end`},computeItemKey:(e,t)=>t.id,itemContent:(e,n)=>_.jsx(CL,{row:n,markedTurn:t,isFound:n.id===l?.id}),increaseViewportBy:600,context:i,components:lR,startReached:u===void 0||S?i.loadEarlier:void 0,onKeyDown:({key:e})=>{e===`Home`&&o&&n(`start`),e===`End`&&i.loadLater&&n(`end`)},endReached:i.loadLater,totalListHeightChanged:()=>{m&&T()},onClick:({target:e})=>{e.closest(`summary, pre + button`)&&h(!1)},onScroll:({currentTarget:{scrollTop:e,scrollHeight:t,clientHeight:n}})=>{b()||(t-e-n<40?h(!i.loadLater):e<x.current&&h(!1),e<x.current&&C(!0),x.current=e)}}),!m&&_.jsxs(`div`,{className:`jumps row`,children:[o&&_.jsxs(`button`,{onClick:()=>{n(`start`)},children:[_.jsx(rv,{}),a(`log.toStart`)]}),_.jsxs(`button`,{onClick:()=>{i.loadLater&&n(`end`),h(!0),T()},children:[_.jsx(tv,{}),a(`log.toEnd`)]})]})]})}function pR({label:e,choices:t,chosen:n,choose:r}){return _.jsx(`div`,{className:`segments wrapping`,role:`group`,"aria-label":e,children:t.map(([e,t])=>_.jsx(`button`,{"aria-pressed":e===n,onClick:()=>{r(e)},children:t},e))})}function mR({run:e,isLive:t}){let{t:n}=L();return _.jsx(`div`,{className:`panel fill padded`,children:_.jsx(l4,{paged:d4(e,{isLive:t}),empty:n(`files.none`),children:e=>_.jsx(`ul`,{className:`tiles small`,children:e.map(e=>_.jsx(`li`,{children:_.jsxs(rA,{kind:`file`,id:e.id,className:`tile`,children:[_.jsx(`span`,{className:`picture`,children:f4(e)?_.jsx(h4,{file:e}):_.jsx(yv,{})}),_.jsx(`span`,{className:`clip`,children:e.name}),_.jsx(hR,{file:e})]})},e.id))})})})}function hR({file:{role:e,size:t}}){let{t:n,i18n:r}=L(),[i,a]=t<1e3?[`byte`,1]:t<1e6?[`kilobyte`,1e3]:[`megabyte`,1e6];return _.jsxs(`small`,{children:[e&&`${n(`role.${e}`)} · `,(t/a).toLocaleString(r.language,{style:`unit`,unit:i,unitDisplay:`narrow`,maximumFractionDigits:1})]})}function gR({reading:e,file:t,freshUrl:n}){let{t:r}=L();return _.jsx(tA,{title:t?.name??r(`files.title`),isWide:!0,children:_.jsx(z,{reading:e,children:()=>t?_.jsxs(_.Fragment,{children:[_.jsxs(`div`,{className:`row`,children:[_.jsx(hR,{file:t}),_.jsx(_4,{url:t.url,freshUrl:n})]}),f4(t)?_.jsx(`div`,{className:`picture fill`,children:_.jsx(`img`,{src:t.url,alt:t.name})}):_.jsx(_R,{file:t,freshUrl:n})]}):_.jsx(c4,{})})})}function _R({file:e,freshUrl:t}){let{t:n}=L();return _.jsxs(`div`,{className:`panel fill padded stack`,tabIndex:0,children:[e.size>262144&&_.jsx(`p`,{className:`notice`,children:n(`files.startOnly`)}),_.jsx(z,{reading:m4(e,t),children:e=>e===null?_.jsx(o4,{children:n(`files.binary`)}):_.jsx(dL,{of:e})})]})}function vR({run:e,isLive:t,scope:n}){return _.jsx(z,{reading:d4(e,{role:`FRAME`,isWhole:!0,isLive:t}),children:t=>_.jsx(yR,{run:e,scope:n,frames:t},t.length)})}function yR({run:e,scope:t,frames:n}){let r=u0(bu,{id:e},e=>e.run?.events,{isWhole:!0}),i=f.useMemo(()=>r.data&&function(e,t){let n=new Map(e.map(e=>[e.id,e])),r=[],i=t.map(e=>{let t=n.get(e.frame?.id??``);return t&&t!==r.at(-1)?.frame&&r.push({frame:t,rows:[]}),Math.max(r.length-1,0)}),a=new Set(r.map(({frame:e})=>e));for(let t of e)a.has(t)||r.push({frame:t,rows:[]});for(let e of pL(t,!1))r[i[e.start]??0]?.rows.push(e);return r}(n,r.data),[n,r.data]);return _.jsx(z,{reading:{...r,data:i},children:e=>e.length>0&&_.jsx(bR,{scope:t,steps:e})})}function bR({scope:e,steps:t}){let{t:n}=L(),[r,i]=wk(`${e}frame`),[a,o]=f.useState(!1),s=t[Number(r)-1]?Number(r)-1:0,{frame:c,rows:l}=t[s],u=e=>{t[e]?i(String(e+1)):o(!1)},d=f.useRef(u);f.useEffect(()=>{d.current=u}),f.useEffect(()=>{if(!a)return;let e=setTimeout(()=>{d.current(s+1)},800);return()=>{clearTimeout(e)}},[a,s]);let p=n(`replay.position`,{number:s+1,total:t.length}),m=(e,t,n)=>_.jsx(`button`,{className:`icon`,"aria-label":e,onClick:()=>{u(s+t)},children:n});return _.jsxs(`div`,{className:`split even`,children:[_.jsxs(`div`,{className:`column`,children:[_.jsx(`div`,{className:`picture fill`,children:_.jsx(h4,{file:c,alt:c.name})}),_.jsxs(`div`,{className:`row nowrap`,children:[m(n(`replay.previous`),-1,_.jsx(Sy,{})),_.jsx(`button`,{className:`icon`,"aria-label":n(a?`replay.pause`:`replay.play`),onClick:()=>{!a&&s===t.length-1&&u(0),o(!a)},children:a?_.jsx(fy,{}):_.jsx(my,{})}),m(n(`replay.next`),1,_.jsx(wy,{})),_.jsx(`input`,{className:`grow`,type:`range`,"aria-label":n(`role.FRAME`),"aria-valuetext":p,max:t.length-1,value:s,onChange:e=>{u(e.target.valueAsNumber)}}),_.jsx(`small`,{children:p})]})]}),_.jsx(`div`,{className:`panel fill log`,children:l.length?_.jsx(e9,{role:`log`,"aria-live":`off`,"aria-label":n(`log.title`),data:l,itemContent:(e,t)=>_.jsx(CL,{row:t,markedTurn:void 0})},s):_.jsx(o4,{children:n(`replay.quiet`)})})]})}var xR=f.createContext({subject:null,name:null,workspace:``,roles:[],passId:null,revokedAt:null,actions:[]});function SR(){return f.useContext(xR)}function CR({action:e,isDestructive:t,writing:n,onSubmit:r,children:i}){return _.jsxs(`form`,{className:`stack`,onSubmit:e=>{e.preventDefault();let t=new FormData(e.currentTarget);r(e=>t.get(e)??``,t)},...wR,children:[i,n.error&&_.jsx(s4,{error:n.error}),_.jsx(`div`,{className:`row end`,children:_.jsx(`button`,{className:t?`danger`:`primary`,"aria-busy":n.isPending,children:e})})]})}var wR={onKeyDown(e){e.key===`Enter`&&(e.ctrlKey||e.metaKey)&&!e.repeat&&e.currentTarget.requestSubmit()},onClick(e){e.target.closest(`button`)?.type===`submit`&&e.detail>1&&e.preventDefault()}};function $({label:e,hint:t,children:n}){let r=f.useId();return _.jsxs(`div`,{className:`field`,children:[_.jsx(`label`,{htmlFor:r,children:e}),f.cloneElement(n,{id:r,"aria-describedby":t&&`${r}hint`}),t&&_.jsx(`small`,{id:`${r}hint`,children:t})]})}function TR(e){return _.jsx(`textarea`,{...e,rows:3,readOnly:!0,autoFocus:!0,onFocus:({target:e})=>{e.select()}})}function ER(){let{t:e}=L();return _.jsxs(`label`,{className:`check`,children:[_.jsx(`input`,{type:`checkbox`,name:`private`}),e(`form.private`)]})}function ez(){let{t:e}=L();return _.jsx($,{label:e(`code.ref`),hint:e(`code.refHint`),children:_.jsx(`input`,{name:`ref`})})}function tz(e){return e?Number(e):null}function nz(e){return e.has(`private`)?`PRIVATE`:`WORKSPACE`}function rz({of:{author:e,passed:t}}){let{t:n}=L(),r=sA(e);return _.jsx(h2,{tone:t?`good`:`bad`,children:n(t?`verdict.passedBy`:`verdict.failedBy`,{name:r})})}function iz({run:{id:e,verdicts:t,actions:n}}){let{t:r}=L();return _.jsxs(_.Fragment,{children:[t.map(e=>_.jsxs(`p`,{className:`row`,children:[_.jsx(rz,{of:e}),_.jsx(`small`,{children:e.note})]},e.author)),n.includes(`SET_VERDICT`)&&_.jsx(rA,{kind:`judge`,id:e,className:`link`,children:r(`verdict.give`)})]})}var az=[`log`,`epochs`,`files`,`replay`,`result`];function oz({run:e,scope:t=``}){let{t:n}=L(),[r,i]=wk(`${t}tab`),a={epochs:!e.epochs.length,replay:!e.frames.nodes.length},o=az.filter(e=>!(e in a&&a[e])),s=o.find(e=>e===r)??`log`,c=e.session?.id??``,l=e.endedAt===null;return _.jsxs(`div`,{className:`column`,children:[_.jsx(e4,{run:e}),_.jsx(aA,{changes:e.changes}),_.jsx(iz,{run:e}),_.jsx(pR,{label:n(`run.views`),choices:o.map(e=>[e,n(`run.tabs.${e}`)]),chosen:s,choose:i}),s===`log`&&_.jsx(uR,{session:c,run:e.id},e.id),s===`epochs`&&_.jsx(sz,{run:e,session:c,scope:t}),s===`files`&&_.jsx(mR,{run:e.id,isLive:l},String(l)),s===`replay`&&_.jsx(vR,{run:e.id,isLive:l,scope:t},String(l)),s===`result`&&_.jsx(cz,{run:e},String(l))]})}function sz({run:e,session:t,scope:n}){let{t:r}=L(),[i,a]=wk(`${n}epoch`),o=e.epochs.find(({number:e})=>String(e)===i)??e.epochs.at(-1);return o?_.jsxs(`div`,{className:`split leading`,children:[_.jsx(`ol`,{className:`stack tight scrolls`,children:e.epochs.map(({number:e,goal:t,events:n,toolCalls:i,gate:s})=>_.jsxs(`li`,{className:`card stack tight`,"aria-current":e===o.number,children:[_.jsx(`button`,{className:`link`,onClick:()=>{a(String(e))},children:r(`run.epoch`,{number:e})}),t,_.jsx(`small`,{children:r(`run.epochCounts`,{events:n,toolCalls:i})}),s&&_.jsx(t4,{gate:s})]},e))}),_.jsx(uR,{session:t,run:e.id,epoch:o.number},`${e.id} ${String(o.number)}`)]}):null}function cz({run:e}){let{t}=L(),n=_.jsx(j,{to:iR(e.delegation),children:rR(e.delegation,t)});return _.jsxs(`div`,{className:`panel fill padded stack`,tabIndex:0,children:[_.jsx(x4,{of:[[t(`shell.work`),n],...r4()(e)]}),e.error&&_.jsx(b4,{title:t(`term.error`),children:_.jsx(dL,{of:e.error})}),_.jsx(b4,{title:t(`run.tabs.result`),children:_.jsx(z,{reading:l0(yu,{id:e.id}),children:n=>n.run?.reply?_.jsx(sL,{text:n.run.reply,isMarkdown:e.markdown}):_.jsx(`p`,{className:`muted`,children:t(`run.noResult`)})})}),e.summary&&_.jsx(b4,{title:t(`run.summary`),children:_.jsx(sL,{text:e.summary.text,isMarkdown:e.markdown})})]})}function lz(){let{id:e=``}=na();return _.jsx(z,{reading:l0(pl,{id:e}),children:({archive:e})=>e?_.jsx(uz,{version:e}):_.jsx(c4,{})})}function uz({version:e}){let{t}=L(),{search:n}=Ti(),{id:r,caseId:i,caseName:a,actions:o,run:s}=e,c=f3(vS,{id:i});return _.jsx(y4,{title:`${a} · ${t(`archive.version`,{version:e.version})}`,marks:_.jsx(b2,{visibility:s.delegation.visibility}),actions:_.jsxs(_.Fragment,{children:[o.includes(`RERUN`)&&_.jsx(rA,{kind:`rerun`,id:r,children:t(`archive.rerun`)}),o.includes(`DELETE`)&&_.jsx(rA,{kind:`delete`,id:r,className:`danger`,children:t(`archive.delete`)})]}),isFitted:!0,children:_.jsxs(`div`,{className:`split`,children:[_.jsx(oz,{run:s}),_.jsx(`aside`,{children:_.jsx(b4,{title:t(`archive.versions`),children:_.jsx(l4,{paged:c,empty:t(`problem.NOT_FOUND`),children:i=>_.jsx(`ol`,{className:`stack tight`,children:i.map(i=>_.jsxs(`li`,{className:`card stack tight`,"aria-current":i.id===r,children:[_.jsxs(`div`,{className:`row`,children:[_.jsx(j,{to:{pathname:`/archives/${i.id}`,search:n},children:_.jsx(`strong`,{children:t(`archive.version`,{version:i.version})})}),_.jsx(`span`,{className:`grow`,children:_.jsx(w2,{at:i.createdAt})}),i.id!==r&&_.jsx(j,{to:`/archives/${(i.version<e.version?[i.id,r]:[r,i.id]).join(`/compare/`)}`,children:t(`compare.action`)})]}),_.jsx(e4,{run:i.run})]},i.id))})})})})]})})}function dz(e,t){return e.title??t(`batch.name`,{id:S2(e.id)})}var fz=[[`completed`,`COMPLETED`],[`failed`,`FAILED`],[`aborted`,`ABORTED`],[`running`,`RUNNING`],[`waiting`,`WAITING`],[`recovering`,`RECOVERING`],[`accepted`,`ACCEPTED`]];function pz({counts:e}){let{t}=L(),n=fz.filter(([t])=>e[t]>0);return _.jsxs(`span`,{className:`tally`,children:[_.jsx(`span`,{className:`meter`,children:n.map(([t])=>_.jsx(`span`,{className:t,style:{flexGrow:e[t]}},t))}),_.jsx(`small`,{children:n.map(([n,r])=>`${t(`status.${r}`)} ${String(e[n])}`).join(` · `)})]})}var mz={query:xl,pageOf:e=>e.batches,subscription:Sl,timeOf:e=>e.createdAt};function hz(){let{t:e}=L(),t=SR().actions.includes(`CREATE_BATCH`)&&_.jsxs(rA,{kind:`batch`,className:`primary`,children:[_.jsx(gy,{}),e(`batch.new`)]});return _.jsx(y4,{title:e(`shell.batches`),actions:t,isFitted:!0,children:_.jsx(mS,{list:f3(mz,{}),label:e(`shell.batches`),empty:e(`batch.none`),children:({id:t,title:n,agent:r,ended:i,visibility:a,owner:o,createdAt:s,counts:c})=>_.jsxs(j,{className:`entry batch`,to:`/batches/${t}`,children:[_.jsx(`span`,{children:_.jsx(h2,{tone:i?`neutral`:`busy`,children:e(i?`batch.ended`:`work.unfinished`)})}),_.jsxs(`span`,{className:`name`,children:[_.jsx(`span`,{className:`clip`,children:dz({id:t,title:n},e)}),_.jsx(`small`,{children:r}),_.jsx(b2,{visibility:a})]}),_.jsx(pz,{counts:c}),_.jsx(`span`,{className:`clip muted`,children:_.jsx(cA,{of:o})}),_.jsx(w2,{at:s})]})})})}function gz(){return d0(Td,{},(e,t)=>t.agents).data}function _z(){let{t:e}=L(),[t,n]=wk(`agent`),r=gz();return _.jsxs(_.Fragment,{children:[_.jsxs(`div`,{className:`presence`,role:`group`,"aria-label":e(`agents.title`),children:[r?.length===0&&_.jsx(`p`,{className:`muted`,children:e(`agents.none`)}),r?.map(r=>{let{name:i,queued:a,running:o,waiting:s,workers:c}=r,l=r.served&&!yz(r),u=[!l&&e(yz(r)?r.workers.every(({pausedUntil:e})=>e)?`agents.paused`:`agents.unwell`:`agents.unserved`),c.some(({confined:e})=>!e)&&e(`agents.unconfined`),o>0&&e(`agents.running`,{count:o}),s>0&&e(`agents.waiting`,{count:s}),a>0&&e(`agents.queued`,{count:a})].filter(Boolean);return _.jsxs(`button`,{className:l?`served`:`unserved`,"aria-pressed":t===i,onClick:()=>{n(t===i?null:i)},children:[_.jsx(`strong`,{className:`clip`,children:i}),` `,_.jsx(`small`,{children:u.join(` · `)||e(`agents.idle`)})]},i)})]}),r?.map(e=>_.jsx(vz,{agent:e},e.name))]})}function vz({agent:{name:e,workers:t}}){let{t:n,i18n:r}=L(),i=t.flatMap(({name:t,fault:i,pausedUntil:a})=>{if(i===null)return[];let o=a&&new Date(a).toLocaleString(r.language);return n(o?`agents.pause`:`agents.fault`,{agent:e,worker:t,fault:i,time:o})});return i.length>0&&_.jsx(`p`,{className:`problem`,role:`status`,children:i.join(`
`)})}function yz({workers:e}){return e.length>0&&e.every(({fault:e})=>e!==null)}function bz(e,t){return t!==``&&e?.some(({name:e,served:n})=>n&&e===t)===!1}function xz({agent:e}){let{t}=L(),n=gz(),r=n?.find(({name:t})=>t===e);return r&&yz(r)?_.jsx(vz,{agent:r}):bz(n,e)&&_.jsx(`p`,{className:`notice`,children:t(`agents.nobody`,{agent:e})})}function Sz({name:e,label:t,hint:n,initial:r=``,isOptional:i}){let{t:a}=L(),o=f.useId(),[s,c]=f.useState(r),l=gz();return _.jsxs(_.Fragment,{children:[_.jsx($,{label:t,hint:bz(l,s)?a(`agents.unservedHint`):n??a(`agents.hint`),children:_.jsx(`input`,{name:e,list:o,defaultValue:r,required:!i,autoComplete:`off`,onChange:e=>{c(e.target.value.trim())}})}),_.jsx(`datalist`,{id:o,children:l?.map(e=>_.jsx(`option`,{value:e.name},e.name))})]})}function Cz(){let{id:e=``}=na();return _.jsx(z,{reading:f0(Cl,e,e=>e.batch),children:e=>_.jsx(wz,{batch:e})})}function wz({batch:e}){let{t}=L(),{id:n,ended:r,items:i,leadRun:a,concurrency:o}=e,s=e.agent??``,c=e.actions.includes(`STOP`)&&_.jsx(rA,{kind:`stop-batch`,id:n,className:`danger`,children:t(`action.stop`)});return _.jsxs(y4,{title:dz(e,t),marks:_.jsxs(_.Fragment,{children:[_.jsx(b2,{visibility:e.visibility}),_.jsx(`span`,{className:`muted`,children:t(`batch.terms`,{agent:s,concurrency:o})})]}),actions:_.jsxs(_.Fragment,{children:[_.jsx(rA,{kind:`compare`,id:n,children:t(`compare.action`)}),c]}),isFitted:!0,children:[_.jsx(pz,{counts:e.counts}),!r&&_.jsx(xz,{agent:s}),_.jsxs(`div`,{className:`split even`,children:[_.jsx(`ol`,{className:`panel fill`,"aria-label":t(`batch.items`),children:i.map(e=>{let{archive:n,gateOutcome:r}=e.turn?.runs?.at(-1)??{};return _.jsxs(`li`,{className:`item`,"aria-current":e.id===a?.delegation.id,children:[_.jsx(g2,{of:e.status}),_.jsx(j,{className:`clip grow`,to:iR(e),children:e.caseName??S2(e.id)}),e.reason&&_.jsx(`small`,{children:t(`reason.${e.reason}`)}),r===`REJECTED`&&_.jsx(T2,{outcome:r}),n&&_.jsx(j,{to:`/archives/${n.id}`,children:t(`archive.version`,n)})]},e.id)})}),_.jsxs(`section`,{className:`column`,"aria-label":t(`batch.lead`),children:[_.jsx(`h2`,{children:[t(`batch.lead`),a?.delegation.caseName].filter(Boolean).join(` · `)}),a?.session?_.jsx(uR,{session:a.session.id,run:a.id},a.id):_.jsx(`div`,{className:`panel fill`,children:_.jsx(o4,{children:t(r?`batch.over`:`batch.noLead`)})})]})]})]})}function Tz({rows:e,keyOf:t,columns:n,action:r}){return _.jsxs(`table`,{className:`panel records`,children:[_.jsx(`thead`,{children:_.jsxs(`tr`,{children:[n.map(([e])=>_.jsx(`th`,{children:e},e)),r&&_.jsx(`td`,{})]})}),_.jsx(`tbody`,{children:e.map(e=>_.jsxs(`tr`,{children:[n.map(([t,n])=>_.jsx(`td`,{"data-heading":t,children:n(e)??`–`},t)),r&&_.jsx(`td`,{className:`action`,children:r(e)})]},t(e)))})]})}var Ez=[`costUsd`,`tokens`,`runs`,`queuedSeconds`,`runningSeconds`];function eB(){let{t:e,i18n:t}=L(),n=e=>e.toLocaleString(t.language),r=e=>{let[n,r]=e>=3600?[`hour`,3600]:e>=60?[`minute`,60]:[`second`,1],i={style:`unit`,unit:n,maximumFractionDigits:1};return(e/r).toLocaleString(t.language,i)};return(i,a)=>{let o=i[a]??null;if(o===null)return e(`usage.unknown`);switch(a){case`costUsd`:return _2(o,t.language)+(i.runsWithoutCost?`+`:``);case`tokens`:return n(o)+(i.runsWithoutTokens?`+`:``);case`runs`:return n(o);default:return r(o)}}}function tB(){let{t:e}=L(),{id:t=``,other:n=``}=na(),r=l0(El,{a:t,b:n,byVerdict:wk(`verdicts`)[0]!==null}),i=_.jsxs(_.Fragment,{children:[_.jsx(nB,{name:`differing`,label:e(`comparison.onlyDiffering`)}),_.jsx(nB,{name:`verdicts`,label:e(`comparison.byVerdict`)})]});return _.jsx(y4,{title:e(`comparison.title`),actions:i,children:_.jsx(z,{reading:r,children:({batchComparison:e})=>e?_.jsx(rB,{...e}):_.jsx(c4,{})})})}function nB({name:e,label:t}){let[n,r]=wk(e);return _.jsxs(`label`,{className:`check`,children:[_.jsx(`input`,{type:`checkbox`,defaultChecked:n!==null,onChange:({target:e})=>{r(e.checked?`1`:null)}}),t]})}function rB({a:e,b:t,cases:n,pValue:r,conclusion:i}){let{t:a}=L(),[o]=wk(`differing`),s=n.filter(e=>e.differs),c={differing:s.length,counted:n.filter(e=>e.counts).length,p:r<.001?`p < 0.001`:`p = ${r.toFixed(3)}`};return _.jsxs(_.Fragment,{children:[_.jsxs(`div`,{className:`pair`,children:[_.jsx(iB,{letter:`A`,side:e}),_.jsx(iB,{letter:`B`,side:t})]}),_.jsx(`p`,{className:i.endsWith(`BETTER`)?`card`:`notice`,children:a(`comparison.conclusion.${i}`,c)}),_.jsx(Tz,{rows:o?s:n,keyOf:e=>e.name,columns:[[a(`term.case`),({name:e,counts:t,differs:n})=>_.jsxs(`span`,{className:`row`,children:[e,n&&_.jsx(h2,{tone:`asking`,children:a(`comparison.differs`)}),!t&&_.jsx(`small`,{children:a(`comparison.leftOut`)})]})],[`A`,e=>_.jsx(aB,{of:e.a})],[`B`,e=>_.jsx(aB,{of:e.b})]]})]})}function iB({letter:e,side:t}){let{t:n,i18n:r}=L(),i=eB(),{batch:a,passed:o,trials:s,leftOut:c,totals:l}=t,[u,d,f]=[t.passRate,t.passRateLow,t.passRateHigh].map(e=>e?.toLocaleString(r.language,{style:`percent`}));return _.jsxs(`section`,{className:`card stack tight`,children:[_.jsxs(`h2`,{children:[e,`: `,_.jsx(j,{to:`/batches/${a.id}`,children:dz(a,n)})]}),_.jsx(x4,{of:[[n(`term.agent`),a.agent],[n(`comparison.passed`),n(`comparison.outOf`,{passed:o,trials:s})],[n(`comparison.rate`),u&&n(`comparison.interval`,{rate:u,low:d,high:f})],[n(`usage.measure.costUsd`),s>0&&i(l,`costUsd`)],[n(`usage.measure.runningSeconds`),s>0&&i(l,`runningSeconds`)],[n(`comparison.leftOut`),c||null]]})]})}function aB({of:e}){let{t}=L(),n=eB();return _.jsx(`ul`,{className:`stack tight`,children:e.map(({delegation:e,passed:r,runId:i,gateOutcome:a,score:o,verdict:s,totals:c})=>_.jsxs(`li`,{className:`row`,children:[r!==null&&_.jsx(`strong`,{children:t(r?`comparison.pass`:`comparison.fail`)}),_.jsx(g2,{of:e.status,reason:e.reason}),a!==`NONE`&&_.jsx(T2,{outcome:a}),o!==null&&_.jsx(`small`,{children:t(`gate.score`,{score:o})}),s&&_.jsx(rz,{of:s}),i&&_.jsxs(_.Fragment,{children:[_.jsxs(`small`,{children:[t(`usage.measure.costUsd`),` `,n(c,`costUsd`),` ·`,` `,n(c,`runningSeconds`)]}),_.jsx(rA,{kind:`run`,id:i,className:`link`,children:t(`run.title`)})]})]},e.id))})}function oB(){let{t:e}=L(),{subject:t}=SR(),{data:n}=d0(tu,{},(e,t)=>t.budgets);return n?.filter(({warning:e,person:n})=>e&&(n??t)===t).sort((e,t)=>Number(t.warning)-Number(e.warning)).slice(0,2).map(t=>_.jsxs(`p`,{className:`banner`,children:[_.jsx(j,{to:`/budgets`,children:_.jsx(sB,{of:t})}),` · `,e(t.warning===100?`budget.allSpent`:`budget.low`,{percent:t.warning})]},t.id))}function sB({of:e}){let{t}=L();return e.person?_.jsx(cA,{of:e.person}):e.agent?t(`budget.ofAgent`,{agent:e.agent}):t(`account.workspace`)}var cB=[`workspace`,`agent`,`person`];function lB(){let{t:e,i18n:t}=L(),n=SR().actions.includes(`ADMINISTER`),r=e=>e.toLocaleString(t.language),i=n&&_.jsxs(rA,{kind:`budget`,className:`primary`,children:[_.jsx(gy,{}),e(`budget.set`)]}),a=({id:t})=>_.jsx(rA,{kind:`budget`,id:t,children:e(`budget.change`)}),o=({spent:t,costUsd:n,uncountedAgents:r})=>_.jsxs(`span`,{className:`status`,children:[_.jsxs(`span`,{children:[_.jsx(v2,{of:t.costUsd}),n!==null&&_.jsxs(_.Fragment,{children:[` `,`/ `,_.jsx(v2,{of:n})]})]}),r.length>0&&_.jsx(`small`,{children:e(`budget.uncounted`,{agents:r.join(`, `)})})]});return _.jsxs(y4,{title:e(`shell.budgets`),actions:i,children:[_.jsx(`p`,{className:`muted`,children:e(`budget.about`)}),_.jsx(z,{reading:l0(eu,{}),children:({budgets:i})=>i.length?_.jsx(Tz,{rows:i,keyOf:({id:e})=>e,columns:[[e(`budget.holder`),e=>_.jsx(sB,{of:e})],[e(`budget.dollars`),o],[e(`budget.tokens`),e=>r(e.spent.tokens)+(e.tokens===null?``:` / ${r(e.tokens)}`)],[e(`budget.spent`),({warning:e,percent:t})=>_.jsx(h2,{tone:e===100?`bad`:e?`asking`:`good`,children:`${String(t)}%`})],[e(`budget.resets`),e=>new Date(e.resetsAt).toLocaleString(t.language)]],action:n?a:void 0}):_.jsx(o4,{children:e(`budget.none`)})})]})}function uB({old:e}){let{t}=L(),{closeTop:n}=Ck(),r=oA(nu,{isKeyed:!1}),[i,a]=f.useState(`workspace`),[o,s]=f.useState(String(e?.tokens??``));return _.jsxs(CR,{action:t(`terms.save`),writing:r,onSubmit:t=>{let i=e=>t(e).trim()||null,{agent:a,person:o}=e??{agent:i(`agent`),person:i(`person`)},s={costUsd:tz(t(`costUsd`)),tokens:tz(t(`tokens`))};r.send({agent:a,person:o,...s},n)},children:[e?_.jsxs(`p`,{children:[_.jsx(sB,{of:e}),` · `,t(`budget.removeHint`)]}):_.jsxs(`div`,{className:`pair`,children:[_.jsx($,{label:t(`budget.holder`),children:_.jsx(`select`,{value:i,onChange:({target:e})=>{a(e.value)},children:cB.map(e=>_.jsx(`option`,{value:e,children:t(`budget.holders.${e}`)},e))})}),i!==`workspace`&&_.jsx($,{label:t(i===`agent`?`term.agent`:`budget.subject`),children:_.jsx(`input`,{name:i,required:!0,pattern:`.*\\S.*`})})]}),_.jsxs(`div`,{className:`pair`,children:[_.jsx($,{label:t(`budget.dollars`),children:_.jsx(`input`,{name:`costUsd`,type:`number`,step:`any`,required:!e&&!o,defaultValue:e?.costUsd??``})}),_.jsx($,{label:t(`budget.tokens`),children:_.jsx(`input`,{name:`tokens`,type:`number`,value:o,onChange:({target:e})=>{s(e.value)}})})]})]})}function dB({question:e}){let{t}=L(),{prompt:n,permission:r,options:i,takesSeveral:a,takesOwnWords:o}=e,s=r??(i.length>0&&!a&&!o),c=t(r?`question.permission`:`question.title`);return _.jsxs(`section`,{className:`question stack tight`,"aria-label":c,children:[_.jsx(`h2`,{children:c}),_.jsx(`div`,{className:`prompt`,role:`alert`,tabIndex:0,children:r?_.jsx(dA,{of:r}):n}),e.actions.includes(`ANSWER`)?s?_.jsx(fB,{question:e}):_.jsx(pB,{question:e}):_.jsx(`small`,{children:t(`question.notYours`)})]})}function fB({question:{id:e,options:t,takesOwnWords:n}}){let{t:r}=L(),i=function(){let{t:e}=L();return t=>t in uA?e(uA[t]):t}(),a=oA(sf),[o,s]=f.useState(``),c=f.useId();return _.jsxs(`div`,{className:`stack tight`,children:[a.error&&_.jsx(s4,{error:a.error}),_.jsxs(`div`,{className:`row`,children:[t.map(({label:t,description:r},s)=>_.jsx(`button`,{"aria-describedby":r===null?void 0:`${c}-${String(s)}`,onClick:()=>{a.send({id:e,choices:[t],answer:o})},children:n?i(t):t},s)),n&&_.jsx(`input`,{className:`grow`,"aria-label":r(`question.reason`),placeholder:r(`question.reason`),value:o,onChange:e=>{s(e.target.value)}})]}),t.map(({label:e,description:t},r)=>t!==null&&_.jsxs(`small`,{id:`${c}-${String(r)}`,className:`prompt`,children:[_.jsx(`strong`,{children:n?i(e):e}),` `,t]},r))]})}function pB({question:{id:e,options:t,takesSeveral:n,takesOwnWords:r}}){let{t:i}=L(),a=oA(sf),[o,s]=f.useState([]),c=e=>{let t=n?o.filter(t=>t!==e):[];s(o.includes(e)?t:[...t,e])};return _.jsxs(CR,{action:i(`question.answer`),writing:a,onSubmit:t=>{a.send({id:e,choices:o,answer:t(`answer`)})},children:[t.length>0&&_.jsxs(`fieldset`,{className:`options`,children:[_.jsx(`legend`,{children:i(n?`question.chooseSeveral`:`question.chooseOne`)}),t.map(({label:e,description:t},n)=>_.jsxs(`label`,{className:`check`,children:[_.jsx(`input`,{type:`checkbox`,checked:o.includes(e),onChange:()=>{c(e)}}),_.jsxs(`span`,{className:`prompt`,children:[_.jsx(`strong`,{children:e}),` `,t]})]},n))]}),r&&_.jsx($,{label:i(t.length?`question.ownWords`:`question.yourAnswer`),children:_.jsx(`textarea`,{name:`answer`,rows:t.length?1:2,required:o.length===0})})]})}function mB({work:e}){let{t}=L();return _.jsxs(j,{className:`entry`,to:iR(e),children:[_.jsx(g2,{of:e.status}),_.jsxs(`span`,{className:`name`,children:[_.jsx(`span`,{className:`clip`,children:rR(e,t)}),_.jsx(b2,{visibility:e.visibility}),e.reason&&_.jsx(`small`,{children:t(`reason.${e.reason}`)})]}),_.jsx(`span`,{className:`clip`,children:_.jsx(x2,{access:e.access,children:e.agent})}),_.jsx(`span`,{className:`clip muted`,children:_.jsx(x2,{access:e.access,children:e.requester&&_.jsx(cA,{of:e.requester})})}),_.jsx(w2,{at:e.createdAt})]})}function hB({work:e}){let{t}=L();return _.jsxs(`span`,{className:`row nowrap`,children:[_.jsx(g2,{of:e.status}),_.jsx(j,{className:`clip`,to:iR(e),children:rR(e,t)})]})}function gB({title:e,filter:t}){let n=f3(tR,{filter:t});return!n.data?.length&&!n.error?null:_.jsx(b4,{title:e,children:_.jsx(l4,{paged:n,empty:null,children:e=>_.jsx(`ul`,{className:`stack tight`,children:e.map(e=>_.jsx(`li`,{children:_.jsx(hB,{work:e})},e.id))})})})}function _B({round:e}){let{t}=L(),{delegation:n,review:r,findings:i}=e;return _.jsxs(`div`,{className:`pair`,children:[_.jsx(yB,{title:t(`collaboration.work`),id:n.id}),r?_.jsx(yB,{title:t(`collaboration.review`),id:r.id,findings:i}):i&&_.jsx(`div`,{className:`card`,children:_.jsx(vB,{text:i})})]})}function vB({text:e}){let{t}=L();return _.jsx(b4,{title:t(`collaboration.findings`),children:_.jsx(`div`,{className:`bounded`,tabIndex:0,children:_.jsx(sL,{text:e})})})}function yB({title:e,id:t,findings:n}){return _.jsx(`div`,{className:`card`,children:_.jsx(b4,{title:e,children:_.jsx(z,{reading:f0(lu,t,e=>e.delegation),children:e=>_.jsxs(_.Fragment,{children:[_.jsx(hB,{work:e}),n===void 0&&e.brief&&_.jsx(`blockquote`,{className:`prompt bounded`,tabIndex:0,children:e.brief}),_.jsx(aA,{changes:e.changes}),e.error&&_.jsx(`p`,{className:`problem`,children:e.error}),e.result&&_.jsx(`div`,{className:`bounded`,tabIndex:0,children:_.jsx(sL,{text:e.result,isMarkdown:e.markdown})}),n&&n!==e.result&&_.jsx(vB,{text:n})]})})})})}function bB({id:e,current:t}){let{t:n}=L(),r=u0(su,{id:e},e=>e.collaboration?.rounds),i=r.data?.filter(e=>e.id!==t);return!i?.length&&!r.error?null:_.jsx(b4,{title:n(`collaboration.earlier`),children:_.jsx(l4,{paged:{...r,data:i},empty:null,children:e=>e.map(e=>_.jsx(xB,{round:e},e.id))})})}function xB({round:e}){let{t}=L(),[n,r]=f.useState(!1);return _.jsxs(`details`,{className:`card round`,onToggle:e=>{r(e.currentTarget.open)},children:[_.jsxs(`summary`,{children:[t(`collaboration.round`,e),` `,_.jsx(w2,{at:e.createdAt})]}),n&&_.jsx(_B,{round:e})]})}function SB({of:{status:e,work:t}}){let{t:n}=L();return t?_.jsxs(`span`,{className:`status`,children:[_.jsx(g2,{of:t.status}),_.jsx(`small`,{children:n(`collaboration.reported`,{status:n(`status.${e}`)})})]}):_.jsx(g2,{of:e})}function CB({reading:e,access:t,currentRound:n}){let{t:r}=L(),[i,a]=wk(`timeline`),{data:o,error:s,retry:c}=e,l=new Map(o?.map(({round:e})=>[e.id,e.number]));i!==n&&l.delete(n??``);let u=i===`current`?n:i,d=o?.filter(({round:e})=>i===`all`||e.id===u)??[];return _.jsxs(`details`,{className:`card timeline`,open:i!==null,children:[_.jsx(`summary`,{onClick:e=>{e.preventDefault(),a(i?null:n?`current`:`all`)},children:r(`timeline.title`)}),_.jsxs(`select`,{"aria-label":r(`timeline.filter`),value:i??`current`,onChange:e=>{a(e.target.value)},children:[_.jsx(`option`,{value:`current`,children:r(`collaboration.currentRound`)}),_.jsx(`option`,{value:`all`,children:r(`timeline.all`)}),[...l].reverse().map(([e,t])=>_.jsx(`option`,{value:e,children:r(`collaboration.round`,{number:t})},e))]}),s?_.jsx(s4,{error:s,retry:c}):!o&&n?_.jsx(a4,{}):d.length===0&&_.jsx(o4,{children:r(`timeline.empty`)}),_.jsx(`ol`,{className:`bounded`,tabIndex:0,"aria-label":r(`timeline.title`),children:d.map(({id:e,status:n,party:i,source:a,summary:o,createdAt:s,round:c})=>_.jsxs(`li`,{children:[_.jsx(`code`,{children:n}),_.jsxs(`div`,{children:[_.jsx(`p`,{children:r(n===`IDLE`?`timeline.reset`:`collaboration.explained.${n}`)}),o&&_.jsx(`blockquote`,{children:o}),_.jsxs(`small`,{className:`row`,children:[_.jsx(`span`,{children:r(`collaboration.round`,c)}),`·`,_.jsxs(`span`,{children:[_.jsx(x2,{access:t,children:a}),i&&` (${r(`party.${i}`)})`]}),`·`,_.jsx(w2,{at:s,isExact:!0})]})]})]},e))})]})}function wB(){let{id:e=``}=na();return _.jsx(z,{reading:f0(ou,e,e=>e.collaboration),children:e=>_.jsx(TB,{collaboration:e})})}function TB({collaboration:e}){let{t}=L(),{id:n,status:r,access:i,title:a,owner:o,implementer:s,reviewer:c,summary:l}=e,{round:u,work:d,actions:f}=e,p=function(e){return d0(cu,{id:e},(e,{collaborationTimeline:t})=>[...e??[],...t.entries],({collaborationTimeline:e})=>({after:e.cursor}))}(n),m=oA(fu,{isKeyed:!1}),h=_.jsxs(_.Fragment,{children:[u&&f.includes(`START_REVIEW`)&&_.jsx(`button`,{className:`primary`,onClick:()=>{m.send({roundId:u.id,status:`REVIEWING`})},children:t(`collaboration.startReview`)}),u&&f.includes(`GIVE_VERDICT`)&&_.jsx(rA,{kind:`verdict`,id:u.id,className:`primary`,children:t(`collaboration.verdict`)}),f.includes(`DISPATCH`)&&_.jsx(rA,{kind:`dispatch`,id:n,className:[`IDLE`,`CHANGES_REQUESTED`,`FAILED`].includes(r)?`primary`:``,children:t(`collaboration.dispatch`)}),f.includes(`RESET`)&&_.jsx(rA,{kind:`reset`,id:n,children:t(`collaboration.reset`)})]}),g=t(d?.id===u?.review?.id?`party.REVIEWER`:`party.IMPLEMENTER`),v=r===`IDLE`&&p.data?.at(-1)?.source;return _.jsxs(y4,{title:a??t(`collaboration.withheld`,{id:S2(n)}),marks:_.jsxs(_.Fragment,{children:[_.jsx(SB,{of:e}),_.jsx(b2,{visibility:e.visibility})]}),actions:h,children:[m.error&&_.jsx(s4,{error:m.error}),_.jsxs(`div`,{className:`card stack`,children:[_.jsxs(`p`,{children:[v&&`${t(`collaboration.resetBy`,{source:v})} `,d?t(`collaboration.really.${d.status}`,{party:g}):t(`collaboration.explained.${r}`),d?.reason&&` (${t(`reason.${d.reason}`)})`]}),_.jsx(x4,{of:[[t(`collaboration.currentRound`),u?.number],[t(`term.owner`),_.jsx(x2,{access:i,children:o&&_.jsx(cA,{of:o})})],[t(`party.IMPLEMENTER`),_.jsx(x2,{access:i,children:s})],[t(`party.REVIEWER`),_.jsx(x2,{access:i,children:c??o})],[t(`run.summary`),l]]})]}),d?.agent&&[`ACCEPTED`,`RECOVERING`].includes(d.status)&&_.jsx(xz,{agent:d.agent}),d?.turn?.question&&_.jsx(dB,{question:d.turn.question},d.turn.question.id),d?.sessionId&&d.turn&&!nR(d.status)&&_.jsx(`div`,{className:`column live`,children:_.jsx(uR,{session:d.sessionId,turn:d.turn.id},d.turn.id)}),u&&_.jsx(_B,{round:u}),_.jsx(bB,{id:n,current:u?.id},u?.id),_.jsx(CB,{reading:p,access:i,currentRound:u?.id})]})}var EB={query:iu,pageOf:e=>e.collaborations,subscription:au,timeOf:e=>e.createdAt};function eV(){let{t:e}=L(),t=SR().actions.includes(`CREATE_COLLABORATION`)&&_.jsxs(rA,{kind:`collaborate`,className:`primary`,children:[_.jsx(gy,{}),e(`collaboration.new`)]});return _.jsx(y4,{title:e(`shell.collaborations`),actions:t,isFitted:!0,children:_.jsx(mS,{list:f3(EB,{}),label:e(`shell.collaborations`),empty:e(`collaboration.none`),children:e=>_.jsx(tV,{row:e})})})}function tV({row:e}){let{t}=L(),{id:n,access:r,title:i,visibility:a,implementer:o,owner:s,round:c,updatedAt:l}=e;return _.jsxs(j,{className:`entry`,to:`/collaborations/${n}`,children:[_.jsx(SB,{of:e}),_.jsxs(`span`,{className:`name`,children:[_.jsx(`span`,{className:`clip`,children:i??t(`collaboration.withheld`,{id:S2(n)})}),_.jsx(b2,{visibility:a}),c&&_.jsx(`small`,{children:t(`collaboration.round`,c)})]}),_.jsx(`span`,{className:`clip`,children:_.jsx(x2,{access:r,children:o})}),_.jsx(`span`,{className:`clip muted`,children:_.jsx(x2,{access:r,children:s})}),_.jsx(w2,{at:l})]})}function nV(){let{t:e}=L();return _.jsxs(`details`,{children:[_.jsx(`summary`,{children:e(`terms.title`)}),_.jsxs(`div`,{className:`stack`,children:[_.jsxs(`div`,{className:`pair`,children:[_.jsx($,{label:e(`terms.priority`),hint:e(`terms.priorityHint`),children:_.jsx(`input`,{name:`priority`,type:`number`})}),_.jsx($,{label:e(`terms.notBefore`),children:_.jsx(`input`,{name:`notBefore`,type:`datetime-local`,max:`9999-12-31T23:59`})})]}),_.jsx($,{label:e(`terms.dependsOn`),hint:e(`terms.dependsOnHint`),children:_.jsx(`input`,{name:`dependsOn`})}),_.jsxs(`div`,{className:`pair`,children:[_.jsx($,{label:e(`terms.maxCost`),children:_.jsx(`input`,{name:`costUsd`,type:`number`,step:`any`})}),_.jsx($,{label:e(`terms.maxTokens`),children:_.jsx(`input`,{name:`tokens`,type:`number`})})]}),_.jsxs(`div`,{className:`pair`,children:[_.jsx($,{label:e(`terms.maxSeconds`),children:_.jsx(`input`,{name:`seconds`,type:`number`})}),_.jsx($,{label:e(`terms.model`),children:_.jsx(`input`,{name:`model`})})]}),_.jsx($,{label:e(`terms.labels`),hint:e(`terms.labelsHint`),children:_.jsx(`textarea`,{name:`labels`,rows:2})})]})]})}function rV(e){let t=(t,n)=>e(t).split(n).filter(e=>e.trim());return{priority:tz(e(`priority`)),dependsOn:t(`dependsOn`,/[\s,]/),notBefore:e(`notBefore`)?new Date(e(`notBefore`)).toISOString():null,limits:{costUsd:tz(e(`costUsd`)),tokens:tz(e(`tokens`)),seconds:tz(e(`seconds`))},model:e(`model`).trim()||null,labels:t(`labels`,/\n/).map(iV)}}function iV(e){let[t=``,...n]=e.split(`=`);return{key:t.trim(),value:n.join(`=`).trim()}}var aV=eR.slice(0,4),oV=[`all`,`mine`,`waiting`];function sV(){let{subject:e}=SR(),[t]=wk(`view`),[n]=wk(`status`),[r]=wk(`agent`),[i]=wk(`label`),a=eR.find(e=>e===n);return{statuses:n===`unfinished`?aV:a&&[a],agent:r??void 0,requester:(t===`mine`?e:null)??void 0,labels:i?[iV(i)]:void 0,waitingForMe:t===`waiting`}}function cV({children:e}){let{t}=L(),[n,r]=wk(`view`),[i,a]=wk(`status`);return _.jsxs(`search`,{className:`row`,"aria-label":t(`work.filters`),children:[_.jsx(pR,{label:t(`work.view`),choices:oV.map(e=>[e,t(`work.views.${e}`)]),chosen:n??`all`,choose:e=>{r(e===`all`?null:e)}}),_.jsxs(`select`,{"aria-label":t(`term.status`),value:i??``,onChange:e=>{a(e.target.value)},children:[_.jsx(`option`,{value:``,children:t(`work.anyStatus`)}),_.jsx(`option`,{value:`unfinished`,children:t(`work.unfinished`)}),eR.map(e=>_.jsx(`option`,{value:e,children:t(`status.${e}`)},e))]}),_.jsx(lV,{name:`agent`,label:t(`term.agent`),placeholder:t(`work.anyAgent`)}),_.jsx(lV,{name:`label`,label:t(`terms.label`),placeholder:t(`terms.anyLabel`)}),e]})}function lV({name:e,label:t,placeholder:n}){let[r,i]=wk(e);return _.jsx(`form`,{onSubmit:t=>{t.preventDefault(),i(new FormData(t.currentTarget).get(e).trim())},children:_.jsx(`input`,{name:e,type:`search`,"aria-label":t,placeholder:n,defaultValue:r??``},r)})}var uV=[`TITLE`,`BRIEF`,`PATH`,`ERROR`,`RESULT`,`TEXT`,`DIAGNOSTIC`,`TOOL_CALL`,`TOOL_OUTPUT`];function dV(){let{t:e}=L(),[t]=wk(`q`),[n,r]=wk(`in`),i=uV.find(e=>e===n);return _.jsxs(y4,{title:e(`search.title`),children:[_.jsx(cV,{children:_.jsxs(`select`,{"aria-label":e(`search.where`),value:i??``,onChange:({target:e})=>{r(e.value)},children:[_.jsx(`option`,{value:``,children:e(`search.anywhere`)}),uV.map(t=>_.jsx(`option`,{value:t,children:e(`search.field.${t}`)},t))]})}),t?_.jsx(fV,{text:t,field:i}):_.jsx(o4,{children:e(`search.how`)})]})}function fV({text:e,field:t}){let{t:n}=L(),r={text:e,fields:t&&[t],filter:sV()},i=_.jsxs(_.Fragment,{children:[_.jsx(`strong`,{children:n(`search.none`)}),_.jsx(`p`,{children:n(`search.how`)}),_.jsx(`p`,{children:n(`search.bounds`)})]});return _.jsx(l4,{paged:u0(ed,r,e=>e.search),empty:i,children:e=>_.jsx(`ol`,{className:`stack tight`,"aria-label":n(`search.hits`),children:e.map(e=>_.jsx(pV,{...e},e.delegation.id))})})}function pV({delegation:e,matches:t}){let{t:n}=L(),r=({event:e,runId:t,parts:n})=>{let[r=``]=n.filter(e=>e.matched).map(e=>e.text).sort((e,t)=>t.length-e.length);return e?{event:e.id,at:e.cursor,words:r}:{open:`changes.${t??``}`}};return _.jsxs(`li`,{className:`panel`,children:[_.jsx(mB,{work:e}),t.map((t,i)=>_.jsxs(j,{className:`match`,to:`${iR(e)}&${new URLSearchParams(r(t)).toString()}`,children:[_.jsx(`small`,{children:n(`search.field.${t.field}`)}),_.jsx(`span`,{children:t.parts.map(({text:e,matched:t},n)=>t?_.jsx(`mark`,{children:e},n):e)})]},i))]})}function mV({work:{id:e,actions:t}}){let{t:n}=L();return _.jsxs(_.Fragment,{children:[t.includes(`PRIORITIZE`)&&_.jsx(rA,{kind:`prioritize`,id:e,children:n(`terms.prioritize`)}),t.includes(`CORRECT`)&&_.jsx(rA,{kind:`correct`,id:e,children:n(`work.correct`)}),t.includes(`STOP`)&&_.jsx(rA,{kind:`stop`,id:e,className:`danger`,children:n(`action.stop`)}),t.includes(`RESUME`)&&_.jsx(rA,{kind:`resume`,id:e,children:n(`work.resume`)})]})}function hV({turn:e}){let t=e?.runs??[],{data:n}=f0(Cd,t.find(({lifecycle:e})=>e===`RUNNING`)?.id??null,e=>e.run);return t.map(e=>e.id===n?.id?n:e)}function gV({work:e}){let{t}=L(),{access:n,turn:r,admissionTurn:i,session:a,sessionId:o,totals:s}=e,c=eB(),{origin:l,supersedes:u,supersededBy:d}=e.workProgress??e,f=hV(e),p=function(e){let{t,i18n:n}=L(),{waitsFor:r,priority:i,dependencies:a,notBefore:o,limits:s,labels:c}=e,l=(e=[])=>e.length>0&&_.jsx(`span`,{className:`row`,children:e.map(([e,t])=>_.jsx(j,{to:e,children:t},e))}),u=c?.map(({key:e,value:t})=>`${e}=${t}`);return[[t(`terms.waitsFor`),r&&t(`terms.wait.${r}`)],[t(`terms.priority`),i!==0&&i],[t(`terms.dependsOn`),l(a?.map(({delegation:{id:e}})=>[`/work/${e}`,S2(e)]))],[t(`terms.notBefore`),o&&new Date(o).toLocaleString(n.language)],[t(`terms.maxCost`),s?.costUsd&&_.jsx(v2,{of:s.costUsd})],[t(`terms.maxTokens`),s?.tokens?.toLocaleString(n.language)],[t(`terms.maxSeconds`),s?.seconds],[t(`terms.model`),e.model],[t(`terms.labels`),l(u?.map(e=>[`/?label=${encodeURIComponent(e)}`,e]))]]}(e),m=(e,t)=>t&&_.jsx(j,{to:`/${e}/${t.id}`,children:S2(t.id)}),h=t=>t&&(o?_.jsx(j,{to:`/sessions/${o}?work=${e.id}&turn=${t.id}`,children:S2(t.id)}):S2(t.id));return _.jsxs(_.Fragment,{children:[_.jsx(aA,{changes:f.findLast(e=>e.changes)?.changes??null}),_.jsx(b4,{title:t(`work.details`),children:_.jsx(x4,{of:[[t(`term.agent`),_.jsx(x2,{access:n,children:e.agent})],[t(`term.requester`),_.jsx(x2,{access:n,children:e.requester&&_.jsx(cA,{of:e.requester})})],[t(`term.created`),_.jsx(w2,{at:e.createdAt})],[t(`usage.measure.costUsd`),s?.runs?c(s,`costUsd`):null],...p,[t(`work.retryAt`),r?.retryAt&&_.jsx(w2,{at:r.retryAt})],[t(`work.admittedIn`),i?.id!==r?.id&&h(i)],[t(`work.ranIn`),h(r)],[t(`work.filesOn`),a?.worker],[t(`code.ref`),a?.ref],[t(`work.parent`),m(`work`,e.parent)],[t(`work.origin`),m(`sessions`,l)],[t(`work.supersedes`),m(`work`,u)],[t(`work.supersededBy`),m(`work`,d)],[t(`term.collaboration`),m(`collaborations`,e.round?.collaboration)],[t(`term.batch`),m(`batches`,e.batch)],[t(`term.id`),_.jsx(`code`,{children:e.id})]]})}),e.error&&_.jsx(b4,{title:t(`term.error`),children:_.jsx(dL,{of:e.error})}),f.length>0&&_.jsx(b4,{title:t(`work.attempts`),children:_.jsx(`ul`,{className:`stack tight`,children:f.map(e=>_.jsxs(`li`,{className:`row`,children:[_.jsx(g2,{of:e.lifecycle}),_.jsx(rA,{kind:`run`,id:e.id,className:`link`,children:t(`run.attempt`,{number:e.attempt})}),e.archive&&_.jsx(j,{to:`/archives/${e.archive.id}`,children:e.archive.label}),e.worker&&_.jsx(`small`,{children:e.tookOverFrom?t(`work.tookOver`,{worker:e.worker,from:e.tookOverFrom}):t(`work.onWorker`,{worker:e.worker})})]},e.id))})}),n===`CONTENT`&&_.jsx(gB,{title:t(`work.children`),filter:{parentId:e.id}}),_.jsx(b4,{title:t(`work.history`),children:_.jsx(`ol`,{className:`stack tight`,children:e.timeline.nodes.map(({revision:e,status:t,reason:n,actor:r,createdAt:i})=>_.jsxs(`li`,{className:`row`,children:[_.jsx(g2,{of:t,reason:n}),_.jsx(`small`,{className:`grow clip`,children:r&&_.jsx(cA,{of:r})}),_.jsx(w2,{at:i})]},e))})})]})}function _V(){let[e,t]=f.useState([]),[n,r]=f.useState(null),i=e=>{t(t=>t.filter(({file:t})=>!e.some(e=>e.file===t)))},{mutate:a}=en({mutationFn:p1,onSuccess(e,n){t(t=>t.map(t=>t.file===n?{file:n,id:e}:t))},onError(e,t){r(Object.assign(e,{message:`${t.name}: ${e.message}`})),i([{file:t}])}}),o=e=>{let n=[...e??[]];r(null),t(e=>[...e,...n.map(e=>({file:e}))]);for(let e of n)a(e)},s=e.flatMap(({id:e})=>e??[]);return{files:e,ids:s.length===e.length?s:void 0,error:n,add:o,remove:i,handlers:{onPaste({clipboardData:e}){e.types.includes(`text/html`)&&e.getData(`text/plain`)||o(e.files)},onDragOver(e){e.dataTransfer.types.includes(`Files`)&&e.preventDefault()},onDrop(e){e.dataTransfer.files.length&&e.preventDefault(),o(e.dataTransfer.files)}}}}function vV({add:e}){let{t}=L(),n=f.useRef(null);return _.jsxs(_.Fragment,{children:[_.jsx(`button`,{type:`button`,className:`icon`,"aria-label":t(`attach.add`),title:t(`attach.add`),onClick:()=>n.current?.click(),children:_.jsx(uy,{})}),_.jsx(`input`,{ref:n,type:`file`,multiple:!0,hidden:!0,onChange:({target:t})=>{e(t.files),t.value=``}})]})}function yV({files:e,error:t,remove:n}){let{t:r}=L();return _.jsxs(_.Fragment,{children:[t&&_.jsx(s4,{error:t}),e.length>0&&_.jsx(`ul`,{className:`attached`,children:e.map((e,t)=>_.jsxs(`li`,{children:[e.file.name,!e.id&&_.jsx(`small`,{role:`status`,children:r(`attach.uploading`)}),_.jsx(`button`,{type:`button`,className:`icon`,"aria-label":r(`attach.remove`,{name:e.file.name}),onClick:()=>{n([e])},children:_.jsx(p2,{})})]},t))})]})}function bV({session:e,steered:t,isIdle:n}){let{t:r}=L(),i=ta(),[a,o]=f.useState(``),[s,c]=f.useState(!1),l=oA(ef),u=oA(Ed),d=_V(),p=d.ids,{error:m}=s?l:u,h=f.useRef(),g=r=>{if(r.preventDefault(),!p)return;let s=JSON.stringify([a,p]);if(ts(m,`UNAVAILABLE`)&&h.current?.content===s){h.current.send();return}let f=r.nativeEvent.submitter?.dataset.queue!==void 0,g=({delegation:e})=>{o(e=>e===a?``:e),d.remove(d.files),e&&n&&i(iR(e))},_=()=>{t&&!f?l.send({id:t,brief:a,attachments:p},g):e&&u.send({target:{sessionId:e},brief:a,attachments:p},g)};c(!!t&&!f),h.current={content:s,send:_},_()},v=!e&&!t;return v&&!a?null:_.jsxs(`form`,{className:`composer`,onSubmit:g,...wR,...d.handlers,children:[m&&_.jsx(s4,{error:m}),_.jsx(yV,{...d}),_.jsx(`textarea`,{"aria-label":r(`session.message`),placeholder:r(n?`session.sendPrompt`:`session.steerPrompt`),rows:2,required:!0,value:a,onChange:e=>{o(e.target.value)}}),_.jsx(`button`,{className:`primary`,disabled:v||!p,children:r(n?`session.send`:`session.steer`)}),t&&e&&_.jsx(`button`,{"data-queue":!0,disabled:!p,children:r(`session.followUp`)}),_.jsx(vV,{...d})]})}function xV(){let{id:e=``}=na();return _.jsx(z,{reading:l0(td,{id:e}),children:({session:e})=>e?_.jsx(SV,{session:e}):_.jsx(c4,{})})}function SV({session:e}){let{t}=L(),[n]=wk(`work`),[r]=wk(`turn`),[[i],[a],[o]]=[wk(`event`),wk(`at`),wk(`words`)],{data:s,error:c,retry:l}=f0(Sd,n,e=>e.delegation),{turn:u}=e,d=u?.state===`PENDING`||u?.state===`RECOVERING`,f=u&&u.id!==s?.turn?.id,p=u?.messages?.[0]?.delegation;return _.jsx(y4,{title:s?rR(s,t):t(`session.with`,{agent:e.agent}),marks:_.jsxs(_.Fragment,{children:[s&&_.jsx(g2,{of:s.status,reason:s.reason}),_.jsx(b2,{visibility:e.visibility})]}),actions:_.jsxs(_.Fragment,{children:[e.actions.includes(`START_PRIVATE_WORKER`)&&_.jsx(rA,{kind:`worker`,id:e.id,children:t(`worker.start`)}),s&&_.jsx(mV,{work:s}),f&&u.actions.includes(`STOP`)&&_.jsx(rA,{kind:`stop`,id:u.id,children:t(`stop.turn`)})]}),isFitted:!0,children:_.jsxs(`div`,{className:`split`,children:[_.jsxs(`div`,{className:`column`,children:[n&&!s&&!c?_.jsx(`div`,{className:`panel fill`,children:_.jsx(a4,{})}):_.jsx(uR,{session:e.id,turn:r??s?.turn?.id,event:i&&a?{id:i,cursor:a,words:o??void 0}:void 0,onChange:ss},i??r??s?.turn?.id??n),d&&_.jsx(xz,{agent:e.agent}),u?.question&&_.jsx(dB,{question:u.question},u.question.id),_.jsx(bV,{session:e.actions.includes(`DELEGATE`)?e.id:void 0,steered:p?.actions.includes(`STEER`)?p.id:void 0,isIdle:!u})]}),_.jsxs(`aside`,{tabIndex:0,children:[_.jsx(CV,{session:e}),_.jsx(fA,{of:e.allowances}),e.visibility===`PRIVATE`&&_.jsx(gB,{title:t(`worker.all`),filter:{privateWorkersOf:e.id}}),c&&_.jsx(s4,{error:c,retry:l}),s?_.jsx(gV,{work:s}):_.jsx(b4,{title:t(`work.details`),children:_.jsx(x4,{of:[[t(`term.agent`),e.agent],[t(`term.owner`),_.jsx(cA,{of:e.owner})],[t(`term.id`),_.jsx(`code`,{children:e.id})]]})})]})]})})}function CV({session:{queue:e}}){let{t}=L();return e.length===0?null:_.jsx(b4,{title:t(`session.queue`),children:_.jsx(`ol`,{className:`stack tight`,children:e.map(({id:e,text:n,sender:r,state:i,delegation:a})=>_.jsxs(`li`,{className:`card queued`,children:[_.jsx(j,{className:`clip`,to:`?work=${a.id}`,children:fL(n)}),_.jsxs(`div`,{className:`row`,children:[_.jsxs(`small`,{className:`grow`,children:[_.jsx(cA,{of:r}),` · `,t(`message.${i}`)]}),a.actions.includes(`STOP`)&&_.jsx(rA,{kind:`stop`,id:a.id,className:`link`,children:t(`session.withdraw`)})]})]},e))})})}var wV=`baton:notifications`,TV=`Notification`in window&&`locks`in navigator,EV=[as,`news`],eH=()=>TV&&Notification.permission===`granted`&&localStorage.getItem(wV)===`on`,tH=new al(eH());addEventListener(`storage`,()=>{tH.set(eH())});function nH(){let{t:e}=L(),[t,n]=f.useState(TV&&Notification.permission===`denied`),r=async e=>{localStorage.setItem(wV,`off`),e&&n(await Notification.requestPermission()===`denied`),e&&localStorage.setItem(wV,`on`),tH.set(eH())},i=TV?t?`blocked`:`hint`:`needsTls`;return _.jsxs(_.Fragment,{children:[_.jsxs(`label`,{className:`check`,children:[_.jsx(`input`,{type:`checkbox`,checked:ol(tH),disabled:!TV,onChange:({target:e})=>void r(e.checked)}),e(`attention.notify`)]}),_.jsx(`small`,{children:e(`attention.${i}`)})]})}function rH(){let{subject:e}=SR();return function(e){let[t,n]=f.useState(!1);return f.useEffect(()=>{if(!e)return;let t=new AbortController,{signal:r}=t;return navigator.locks.request(wV,{signal:r},async()=>{r.aborted||(n(!0),await new Promise(e=>{r.addEventListener(`abort`,e)}),n(!1))}).catch(()=>void 0),()=>{t.abort()}},[e]),t}(ol(tH))&&e!==null&&_.jsx(iH,{subject:e})}function iH({subject:e}){let{t}=L(),n=ta(),{data:r}=Et({queryKey:EV,retry:!0,queryFn:({signal:e})=>f1(yl,{},e)}),{error:i}=d0(bl,r?{subject:e,after:r.delegations.streamCursor}:null,(e=[],{delegationChanges:r})=>{let i=new Set(e);for(let e of r.delegations.flatMap(e=>aH(e,t)??[])){if(i.has(e.tag))continue;i.add(e.tag);let t=new Notification(e.title,{tag:e.tag,body:e.body});t.onclick=()=>{window.focus(),n(e.path),t.close()}}return[...i].slice(-1e3)},({delegationChanges:e})=>({after:e.cursor}));return f.useEffect(()=>{ts(i,`CURSOR_`)&&os.resetQueries({queryKey:EV})},[i]),null}function aH({id:e,status:t,erasedAt:n,turn:r,parent:i,batch:a},o){let s={body:o(`attention.work`,{id:S2(e)}),path:`/work/${e}`};return r?.question?.open?{...s,tag:r.question.id,title:o(`attention.asks`)}:!nR(t)||n||i?null:a?a.ended?{tag:`${a.id} ${String(a.revision)}`,title:o(`attention.batchEnded`),body:S2(a.id),path:`/batches/${a.id}`}:null:{...s,tag:`${r?.id??e} ${t}`,title:o(`status.${t}`)}}function oH(){let{t:e}=L();return _.jsxs(_.Fragment,{children:[_.jsx(z,{reading:l0(fd,{}),children:({webhooks:t})=>t.length?_.jsx(Tz,{rows:t,keyOf:({id:e})=>e,columns:[[e(`webhook.url`),e=>_.jsx(j,{to:`/account/webhooks/${e.id}`,children:e.url})],[e(`term.status`),e=>_.jsx(sH,{of:e})],[e(`webhook.state.PENDING`),e=>e.backlog],[e(`term.created`),e=>_.jsx(w2,{at:e.createdAt})]]}):_.jsx(o4,{children:e(`webhook.none`)})}),_.jsx(`div`,{className:`row`,children:_.jsxs(rA,{kind:`webhook`,children:[_.jsx(gy,{}),e(`webhook.add`)]})})]})}function sH({of:{disabled:e}}){let{t}=L();return _.jsxs(`span`,{className:`status`,children:[_.jsx(h2,{tone:e?`bad`:`good`,children:t(e?`webhook.off`:`webhook.on`)}),e&&_.jsx(`small`,{children:t(`webhook.disabled.${e}`)})]})}function cH({of:e}){let{t}=L();return e.map(e=>t(`team.role.${e}`)).join(`, `)||`–`}function lH(e){return u0(nd,{kind:e},e=>e.passes)}function uH({kind:e}){let{t}=L(),{passId:n}=SR(),r=[t(`team.name`),e=>e.subject],i=[t(`team.roles`),e=>_.jsx(cH,{of:e.roles})],a=[t(`term.created`),e=>_.jsx(w2,{at:e.createdAt})],o=[t(`team.lastUsed`),e=>e.lastUsedAt&&_.jsx(w2,{at:e.lastUsedAt})],s={INVITATION:[r,i,[t(`team.invitedBy`),e=>_.jsx(cA,{of:e.createdBy})],[t(`team.expires`),e=>e.expiresAt&&_.jsx(w2,{at:e.expiresAt})]],KEY:[r,i,[t(`agents.title`),e=>e.agents.join(`, `)||null],a,o],SIGN_IN:[[t(`account.device`),e=>e.device],a,o],CHAT_LINK:[[t(`chatLink.user`),e=>e.device],[t(`team.role.CHANNEL`),e=>e.createdBy],a]};return _.jsx(l4,{paged:lH(e),empty:t(`team.none.${e}`),children:r=>_.jsx(Tz,{rows:r,keyOf:({id:e})=>e,columns:s[e],action:({id:r})=>r===n?_.jsx(`small`,{children:t(`account.thisDevice`)}):_.jsx(rA,{kind:`revoke-pass`,id:`${e}.${r}`,children:t(`team.end.${e}`)})})})}function dH(){let{t:e}=L(),{subject:t,name:n,workspace:r,roles:i,actions:a}=SR(),o=a.includes(`ADD_DEVICE`)&&_.jsxs(rA,{kind:`device`,className:`primary`,children:[_.jsx(gy,{}),e(`account.addDevice`)]});return _.jsxs(y4,{title:e(`account.title`),actions:o,children:[_.jsx(x4,{of:[[e(`team.name`),n??t],[e(`term.id`),n&&t],[e(`account.workspace`),r],[e(`team.roles`),_.jsx(cH,{of:i})]]}),_.jsx(b4,{title:e(`account.devices`),children:_.jsx(uH,{kind:`SIGN_IN`})}),_.jsx(b4,{title:e(`attention.title`),children:_.jsx(nH,{})}),_.jsx(b4,{title:e(`webhook.title`),children:_.jsx(oH,{})}),_.jsx(b4,{title:e(`chatLink.title`),children:_.jsx(uH,{kind:`CHAT_LINK`})})]})}function fH(){return ol(l_)&&_.jsx(pH,{})}function pH(){let{t:e}=L(),{subject:t}=SR(),n=(lH(`SIGN_IN`).data?.length??0)>1,r=()=>{l_.set(!1)};return n&&_.jsxs(`p`,{className:`banner`,children:[e(`account.shared`,{subject:t}),` `,_.jsx(j,{to:`/account`,onClick:r,children:e(`account.devices`)}),` `,_.jsx(`button`,{className:`link`,onClick:r,children:e(`action.dismiss`)})]})}function mH(){let{t:e}=L(),{subject:t,name:n}=SR(),r=new URLSearchParams(Ti().hash.slice(1)).get(`code`)??``,i=l0(ld,{code:r}),a=oA(ud,{isKeyed:!1}),[o,s]=f.useState();return _.jsx(y4,{title:e(`chatLink.question`),children:_.jsx(`div`,{className:`card stack`,children:o===r?_.jsx(`p`,{role:`status`,children:e(`chatLink.done`)}):_.jsx(z,{reading:i,children:({chatLinkOffer:i})=>_.jsxs(CR,{action:e(`chatLink.confirm`),writing:a,onSubmit:()=>{a.send({code:r},()=>{s(r)})},children:[_.jsx(x4,{of:[[e(`chatLink.user`),i.name],[e(`team.role.CHANNEL`),i.channel],[e(`account.title`),n??t]]}),_.jsx(`p`,{className:`notice`,children:e(`chatLink.warning`)})]})})})})}var hH=[`people`,`invitations`,`keys`,`workers`,`audit`];function gH(){let{t:e}=L(),[t,n]=wk(`tab`),r=hH.find(e=>e===t)??`people`,i=SR().actions.includes(`INVITE`)&&_.jsxs(rA,{kind:`invite`,className:`primary`,children:[_.jsx(gy,{}),e(`team.invite`)]});return _.jsxs(y4,{title:e(`shell.team`),actions:i,children:[_.jsx(`div`,{className:`segments wrapping`,role:`group`,"aria-label":e(`shell.sections`),children:hH.map(t=>_.jsx(`button`,{"aria-pressed":r===t,onClick:()=>{n(t===`people`?null:t)},children:e(`team.tab.${t}`)},t))}),r===`people`&&_.jsx(_H,{}),r===`invitations`&&_.jsx(uH,{kind:`INVITATION`}),r===`keys`&&_.jsx(uH,{kind:`KEY`}),r===`workers`&&_.jsx(vH,{}),r===`audit`&&_.jsx(yH,{})]})}function _H(){let{t:e,i18n:t}=L();return _.jsx(l4,{paged:u0(rd,{},e=>e.people),empty:e(`team.nobody`),children:n=>_.jsx(Tz,{rows:n,keyOf:({subject:e})=>e,columns:[[e(`team.name`),({name:e,subject:t})=>_.jsxs(`span`,{children:[_.jsx(`bdi`,{children:e??t}),` `,e&&_.jsx(`small`,{children:t})]})],[e(`team.roles`),e=>_.jsx(cH,{of:e.roles})],[e(`team.lastSeen`),e=>(e=>new Date(e).toLocaleDateString(t.language,{dateStyle:`medium`,timeZone:`UTC`}))(e.lastSeenOn)],[e(`team.revoked`),e=>e.revokedAt&&_.jsx(w2,{at:e.revokedAt})]],action:({subject:t})=>_.jsx(rA,{kind:`revoke-person`,id:t,children:e(`team.revoke`)})})})}function vH(){let{t:e}=L(),t=gz()?.flatMap(({name:e,workers:t})=>t.map((t,n)=>({...t,agent:e,key:`${String(n)} ${e}`})));return t?t.length?_.jsx(Tz,{rows:t,keyOf:({key:e})=>e,columns:[[e(`term.worker`),e=>e.name],[e(`term.agent`),e=>e.agent],[e(`term.status`),({fault:t,confined:n})=>_.jsxs(`span`,{className:`status`,children:[t??_.jsx(h2,{tone:`good`,children:e(`agents.idle`)}),!n&&_.jsx(h2,{tone:`bad`,children:e(`agents.unconfined`)})]})]]}):_.jsx(o4,{children:e(`agents.none`)}):_.jsx(a4,{})}function yH(){let{t:e}=L(),t=u0(ad,{},e=>e.auditRecords);return _.jsx(l4,{paged:t,empty:e(`team.noRecords`),children:t=>_.jsx(Tz,{rows:t,keyOf:({id:e})=>e,columns:[[e(`team.time`),e=>_.jsx(w2,{at:e.createdAt,isExact:!0})],[e(`team.what`),t=>e(`team.action.${t.action}`)],[e(`team.actor`),({access:e,actor:t})=>_.jsx(x2,{access:e,children:t&&_.jsx(cA,{of:t})})],[e(`team.target`),({access:e,target:t})=>_.jsx(x2,{access:e,children:t&&_.jsx(cA,{of:t})})]]})})}function bH({report:{days:e,rows:t},measure:n}){let{t:r}=L(),i=eB(),a=new Map(t.map(({day:e,totals:t})=>[e,t])),o=Math.max(0,...t.map(({totals:e})=>e[n]??0)),s=r(`usage.eachDay`,{measure:r(`usage.measure.${n}`)});return _.jsxs(`figure`,{className:`card stack tight`,children:[_.jsxs(`figcaption`,{className:`row`,children:[_.jsx(`h2`,{className:`grow`,children:s}),_.jsx(`small`,{children:o>0&&r(`usage.most`,{most:i({[n]:o},n)})})]}),_.jsx(`div`,{className:`bars`,role:`img`,"aria-label":s,children:e.map(e=>{let t=a.get(e),r=t?t[n]:0;return _.jsxs(`div`,{title:t?`${e}: ${i(t,n)}`:e,children:[r===null&&_.jsx(`span`,{className:`unknown`}),r?_.jsx(`span`,{style:{height:`${String(100*r/o)}%`}}):null]},e)})}),_.jsxs(`div`,{className:`row`,children:[_.jsx(`small`,{className:`grow`,children:e[0]}),_.jsx(`small`,{children:e.at(-1)})]})]})}var xH=[`agent`,`person`,`model`,`label`,`day`];function SH(){let{t:e}=L(),[[t],[n],[r],[i]]=[wk(`from`),wk(`to`),wk(`agent`),wk(`label`)],[[a,o],[s,c]]=[wk(`by`),wk(`show`)],l=xH.find(e=>e===a)??`agent`,u=Ez.find(e=>e===s)??`costUsd`,{timeZone:d}=Intl.DateTimeFormat().resolvedOptions(),f=l0(dd,{from:t,to:n,timeZone:d,by:l.toUpperCase(),filter:{agent:r,label:i}}),p=f.data?.daily.days;return _.jsxs(y4,{title:e(`shell.usage`),actions:_.jsx(j,{to:`/budgets`,children:e(`shell.budgets`)}),children:[_.jsxs(`search`,{className:`row`,"aria-label":e(`work.filters`),children:[_.jsx(CH,{name:`from`,shown:t??p?.[0]}),_.jsx(CH,{name:`to`,shown:n??p?.at(-1)}),_.jsx(lV,{name:`agent`,label:e(`term.agent`),placeholder:e(`work.anyAgent`)}),_.jsx(lV,{name:`label`,label:e(`terms.label`),placeholder:e(`terms.anyLabel`)})]}),_.jsxs(`div`,{className:`row`,children:[_.jsx(pR,{label:e(`usage.by`),choices:xH.map(t=>[t,e(`usage.key.${t}`)]),chosen:l,choose:o}),_.jsx(pR,{label:e(`usage.show`),choices:Ez.map(t=>[t,e(`usage.measure.${t}`)]),chosen:u,choose:c})]}),_.jsx(z,{reading:f,children:({daily:t,divided:n})=>n.total.runs?_.jsxs(_.Fragment,{children:[_.jsx(bH,{report:t,measure:u}),_.jsx(wH,{report:n,by:l,measure:u}),_.jsxs(`small`,{children:[e(`usage.about`,{timeZone:t.timeZone}),` `,e(n.withheld?`usage.aboutWithheld`:`usage.aboutFilter`),` `,l===`label`&&e(`usage.aboutLabels`)]})]}):_.jsx(o4,{children:e(`usage.none`)})})]})}function CH({name:e,shown:t}){let{t:n}=L(),[,r]=wk(e);return _.jsxs(`label`,{className:`row nowrap`,children:[n(`usage.${e}`),_.jsx(`input`,{type:`date`,defaultValue:t,min:`1970-01-01`,onChange:({target:e})=>{e.validity.valid&&r(e.value)}})]})}function wH({report:{rows:e,withheld:t,total:n},by:r,measure:i}){let{t:a}=L(),o=eB(),s=({totals:e})=>e[i]??0,c=e.map(({[r]:e,totals:t})=>{let n=e&&r===`person`?_.jsx(cA,{of:e}):e??a(`usage.unknown`);return{id:`row ${e??``}`,name:n,totals:t}});r!==`day`&&c.sort((e,t)=>s(t)-s(e)),t?.runs&&c.push({id:`withheld`,name:_.jsx(`em`,{children:a(`usage.withheld`)}),totals:t});let l=e=>_.jsx(`span`,{className:`share`,children:_.jsx(`span`,{style:{width:`${String(100*s(e)/(n[i]||1))}%`}})}),u=e=>[a(`usage.measure.${e}`),({totals:t})=>o(t,e)],d=[`completed`,`failed`,`stopped`,`lost`].map(e=>[a(`status.${e.toUpperCase()}`),({totals:t})=>t[e]]);return _.jsx(Tz,{rows:[...c,{id:`total`,name:_.jsx(`strong`,{children:a(`usage.total`)}),totals:n}],keyOf:({id:e})=>e,columns:[[a(`usage.key.${r}`),({name:e})=>e],[a(`usage.share`),l],...Ez.slice(0,3).map(u),...d,...Ez.slice(3).map(u)]})}var TH={PENDING:`busy`,DELIVERED:`good`,FAILED:`bad`};function EH(){let{id:e}=na();return _.jsx(z,{reading:l0(fd,{}),children:({webhooks:t})=>{let n=t.find(t=>t.id===e);return n?_.jsx(eU,{webhook:n}):_.jsx(c4,{})}})}function eU({webhook:e}){let{t}=L(),{id:n,url:r,events:i,statuses:a,agent:o,onlyOwn:s,withContent:c,disabled:l}=e,u=oA(gd,{isKeyed:!1}),d=_.jsxs(_.Fragment,{children:[l&&_.jsx(`button`,{className:`primary`,onClick:()=>{u.send({id:n})},children:t(`webhook.enable`)}),_.jsx(rA,{kind:`rotate-secret`,id:n,children:t(`webhook.rotate`)}),_.jsx(rA,{kind:`delete-webhook`,id:n,children:t(`webhook.delete`)})]});return _.jsxs(y4,{title:t(`webhook.one`),marks:_.jsx(sH,{of:e}),actions:d,children:[u.error&&_.jsx(s4,{error:u.error}),_.jsx(x4,{of:[[t(`webhook.url`),r],[t(`webhook.events`),i.map(e=>t(`webhook.event.${e}`)).join(`, `)],[t(`term.status`),a?.map(e=>t(`status.${e}`)).join(`, `)],[t(`term.agent`),o],[t(`shell.work`),s&&t(`webhook.onlyOwn`)],[t(`webhook.body`),t(c?`webhook.withContent`:`webhook.factsOnly`)],[t(`term.id`),n]]}),_.jsx(b4,{title:t(`webhook.deliveries`),children:_.jsx(tU,{id:n})})]})}function tU({id:e}){let{t}=L(),n=u0(pd,{id:e},e=>e.webhook?.deliveries),r=oA(_d,{isKeyed:!1}),i=(t,n)=>_.jsx(`button`,{onClick:()=>{r.send({id:e,deliveryId:n})},children:t});return _.jsxs(_.Fragment,{children:[_.jsxs(`div`,{className:`row`,children:[_.jsx(`button`,{onClick:ss,children:t(`webhook.refresh`)}),i(t(`webhook.failedAgain`))]}),r.error&&_.jsx(s4,{error:r.error}),_.jsx(l4,{paged:n,empty:t(`webhook.noDeliveries`),children:e=>_.jsx(Tz,{rows:e,keyOf:e=>e.id,columns:[[t(`team.time`),e=>_.jsx(w2,{at:e.createdAt})],[t(`team.target`),e=>`${t(`webhook.event.${e.event}`)} · ${S2(e.objectId)}`],[t(`term.status`),e=>_.jsx(h2,{tone:TH[e.state],children:t(`webhook.state.${e.state}`)})],[t(`webhook.attempts`),e=>e.attempts],[t(`webhook.next`),e=>e.nextAttemptAt&&_.jsx(w2,{at:e.nextAttemptAt})],[t(`webhook.error`),e=>e.error&&_.jsx(`span`,{lang:`en`,children:e.error})]],action:e=>i(t(`webhook.again`),e.id)})})]})}function nU({work:e}){return _.jsxs(`div`,{className:`column`,children:[_.jsx(rU,{work:e},e.turn?.id),e.turn?.question&&_.jsx(dB,{question:e.turn.question},e.turn.question.id),_.jsx(bV,{steered:e.actions.includes(`STEER`)?e.id:void 0,isIdle:nR(e.status)})]})}function rU({work:e}){let{t}=L(),{data:n,error:r,retry:i}=d0(wd,{id:e.id},(e,{workProgress:t})=>({...t.ending||!e?t:e,steps:[...e?.steps??[],...t.steps.filter(e=>e.inOwnTurn)]}),({workProgress:e})=>({after:e.cursor})),a=nR(e.status),o=l0(cf,{id:e.id}).data?.delegation?.turn?.allowances;return _.jsxs(`div`,{className:`panel fill padded stack`,tabIndex:0,children:[_.jsx(`p`,{className:`muted`,children:t(`worker.note`)}),r&&_.jsx(s4,{error:r,retry:i}),_.jsxs(b4,{title:t(`worker.steps`),children:[!n?.steps.length&&_.jsx(`p`,{className:`muted`,children:t(`worker.noSteps`)}),_.jsx(`ol`,{className:`stack tight`,children:n?.steps.map(({id:e,title:t,createdAt:n})=>_.jsxs(`li`,{className:`row`,children:[_.jsx(`span`,{className:`grow`,children:t}),_.jsx(w2,{at:n})]},e))})]}),_.jsxs(b4,{title:t(`worker.report`),children:[a&&n?.report?_.jsx(sL,{text:n.report,isMarkdown:n.reportMarkdown}):_.jsx(`p`,{className:`muted`,children:t(a?`worker.noReport`:`worker.reportToCome`)}),a&&n?.reportTruncated&&_.jsx(`p`,{className:`notice`,children:t(`worker.truncated`)})]}),_.jsx(fA,{of:o})]})}function iU(){let{t:e}=L(),{id:t=``}=na();return _.jsx(z,{reading:f0(Sd,t,e=>e.delegation),children:t=>t.sessionId?_.jsx(ha,{to:iR(t),replace:!0}):_.jsx(y4,{title:rR(t,e),marks:_.jsx(g2,{of:t.status,reason:t.reason}),actions:_.jsx(mV,{work:t}),isFitted:!0,children:_.jsxs(`div`,{className:`split`,children:[t.access===`PROGRESS`?_.jsx(nU,{work:t}):_.jsx(`div`,{className:`panel fill`,children:_.jsxs(o4,{children:[_.jsx(ey,{}),e(t.erasedAt?`work.erasedNote`:`work.withheldNote`)]})}),_.jsx(`aside`,{tabIndex:0,children:_.jsx(gV,{work:t})})]})})})}function aU(){let{t:e}=L(),{actions:t}=SR(),n=sV(),r=f3(tR,{filter:n}),i=!!(n.statuses??n.agent??n.labels??n.requester),a=t.includes(`DELEGATE`)&&_.jsxs(rA,{kind:`delegate`,className:`primary`,children:[_.jsx(gy,{}),e(`work.delegate`)]}),o=i||n.waitingForMe?_.jsxs(_.Fragment,{children:[_.jsx(`p`,{children:e(i?`work.noMatch`:`work.noneWaiting`)}),_.jsx(j,{to:`/`,children:e(`work.clearFilters`)})]}):e(`work.none`);return _.jsxs(y4,{title:e(`shell.work`),actions:a,isFitted:!0,children:[_.jsx(_z,{}),_.jsx(cV,{}),_.jsx(mS,{list:r,label:e(`shell.work`),empty:o,children:e=>_.jsx(mB,{work:e})})]})}var oU=[`TARGET`,`OUTPUT`,`RENDER`,`FRAME`,`LOG`];async function sU({id:e,name:t}){let{node:n}=await f1(ul,{id:e});if(n?.__typename!==`Case`)throw new es(`NOT_FOUND`,t);let{brief:r,delegation:i}=n.latest.run;return{caseName:t,brief:r??``,expectedRoles:i.expectedRoles}}function cU({chosen:e,choose:t,isPrivateOnly:n}){let{t:r}=L(),i=f3(_S,{}),a=e[0]?.visibility??(n?`PRIVATE`:void 0),o=e.filter(({id:e})=>!i.data?.some(t=>t.id===e));return _.jsx(`div`,{className:`choices`,children:_.jsx(l4,{paged:{...i,data:i.data?.concat(o)},empty:r(`batch.noCases`),children:n=>n.map(n=>_.jsxs(`label`,{className:`check`,children:[_.jsx(`input`,{type:`checkbox`,checked:e.some(({id:e})=>e===n.id),disabled:a!==void 0&&n.visibility!==a,onChange:({target:r})=>{t(r.checked?[...e,n]:e.filter(({id:e})=>e!==n.id))}}),_.jsx(`span`,{className:`clip`,children:n.name}),_.jsx(b2,{visibility:n.visibility})]},n.id))})})}function lU({row:e,remove:t}){let{t:n}=L();return _.jsxs(`div`,{className:`card stack tight`,children:[_.jsxs(`div`,{className:`pair`,children:[_.jsx($,{label:n(`batch.caseName`),children:_.jsx(`input`,{name:`name${e}`,required:!0,autoFocus:!0})}),_.jsx($,{label:n(`term.brief`),children:_.jsx(`textarea`,{name:`brief${e}`,rows:2,required:!0})})]}),_.jsxs(`div`,{className:`row`,role:`group`,"aria-label":n(`batch.expected`),children:[_.jsx(`small`,{children:n(`batch.expected`)}),oU.map(t=>_.jsxs(`label`,{className:`check`,children:[_.jsx(`input`,{type:`checkbox`,name:`roles${e}`,value:t}),n(`role.${t}`)]},t)),_.jsx(`span`,{className:`grow`}),_.jsx(`button`,{type:`button`,className:`icon`,"aria-label":n(`batch.removeCase`),onClick:t,children:_.jsx(p2,{})})]})]})}function uU({collaboration:e}){let{t}=L(),{closeTop:n}=Ck(),{id:r,revision:i,status:a,rounds:o}=e,[s,c]=f.useState(i),l=oA(du),u=ts(l.error,`STALE_ROUND`),d=a===`CHANGES_REQUESTED`?`withFindings`:a!==`IDLE`&&a!==`APPROVED`?`replaces`:`newTask`;return _.jsxs(CR,{action:t(`session.send`),writing:{...l,error:u?null:l.error},onSubmit:e=>{let t=u?i:s;c(t);let a=e(`instruction`).trim()?e(`instruction`):null;l.send({id:r,instruction:a,expectedRevision:t,ref:e(`ref`).trim()||null},n)},children:[_.jsx($,{label:t(`collaboration.instruction`),hint:t(`collaboration.${d}`),children:_.jsx(`textarea`,{name:`instruction`,rows:6,autoFocus:!0})}),o.nodes.length===0&&_.jsx(ez,{}),u&&_.jsx(`p`,{className:`problem`,role:`alert`,children:t(`collaboration.stale`,{number:e.round?.number??`–`,status:t(`status.${a}`)})})]})}var dU=[`APPROVED`,`CHANGES_REQUESTED`],fU=new Map;function pU({path:e,line:t,isRemoved:n,code:r}){return JSON.stringify([e,t,n,r])}function mU(e,t){var n=Object.keys(e);if(Object.getOwnPropertySymbols){var r=Object.getOwnPropertySymbols(e);t&&(r=r.filter((function(t){return Object.getOwnPropertyDescriptor(e,t).enumerable}))),n.push.apply(n,r)}return n}function hU(e){for(var t=1;t<arguments.length;t++){var n=arguments[t]==null?{}:arguments[t];t%2?mU(Object(n),!0).forEach((function(t){gU(e,t,n[t])})):Object.getOwnPropertyDescriptors?Object.defineProperties(e,Object.getOwnPropertyDescriptors(n)):mU(Object(n)).forEach((function(t){Object.defineProperty(e,t,Object.getOwnPropertyDescriptor(n,t))}))}return e}function gU(e,t,n){return(t=function(e){var t=function(e,t){if(typeof e!=`object`||!e)return e;var n=e[Symbol.toPrimitive];if(n!==void 0){var r=n.call(e,t);if(typeof r!=`object`)return r;throw TypeError(`@@toPrimitive must return a primitive value.`)}return String(e)}(e,`string`);return typeof t==`symbol`?t:String(t)}(t))in e?Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[t]=n,e}function _U(e,t){if(e==null)return{};var n,r,i=function(e,t){if(e==null)return{};var n,r,i={},a=Object.keys(e);for(r=0;r<a.length;r++)n=a[r],t.indexOf(n)>=0||(i[n]=e[n]);return i}(e,t);if(Object.getOwnPropertySymbols){var a=Object.getOwnPropertySymbols(e);for(r=0;r<a.length;r++)n=a[r],t.indexOf(n)>=0||Object.prototype.propertyIsEnumerable.call(e,n)&&(i[n]=e[n])}return i}function vU(e,t){return function(e){if(Array.isArray(e))return e}(e)||function(e,t){var n=e==null?null:typeof Symbol<`u`&&e[Symbol.iterator]||e[`@@iterator`];if(n!=null){var r,i,a,o,s=[],c=!0,l=!1;try{if(a=(n=n.call(e)).next,t===0){if(Object(n)!==n)return;c=!1}else for(;!(c=(r=a.call(n)).done)&&(s.push(r.value),s.length!==t);c=!0);}catch(e){l=!0,i=e}finally{try{if(!c&&n.return!=null&&(o=n.return(),Object(o)!==o))return}finally{if(l)throw i}}return s}}(e,t)||yU(e,t)||function(){throw TypeError(`Invalid attempt to destructure non-iterable instance.
In order to be iterable, non-array objects must have a [Symbol.iterator]() method.`)}()}function yU(e,t){if(e){if(typeof e==`string`)return bU(e,t);var n=Object.prototype.toString.call(e).slice(8,-1);return n===`Object`&&e.constructor&&(n=e.constructor.name),n===`Map`||n===`Set`?Array.from(e):n===`Arguments`||/^(?:Ui|I)nt(?:8|16|32)(?:Clamped)?Array$/.test(n)?bU(e,t):void 0}}function bU(e,t){(t==null||t>e.length)&&(t=e.length);for(var n=0,r=Array(t);n<t;n++)r[n]=e[n];return r}var xU=typeof globalThis<`u`?globalThis:typeof window<`u`?window:typeof global<`u`?global:typeof self<`u`?self:{};function SU(e,t){return e(t={exports:{}},t.exports),t.exports}var CU=SU((function(e){(function(){var t={}.hasOwnProperty;function n(){for(var e=[],r=0;r<arguments.length;r++){var i=arguments[r];if(i){var a=typeof i;if(a===`string`||a===`number`)e.push(i);else if(Array.isArray(i)){if(i.length){var o=n.apply(null,i);o&&e.push(o)}}else if(a===`object`){if(i.toString!==Object.prototype.toString&&!i.toString.toString().includes(`[native code]`)){e.push(i.toString());continue}for(var s in i)t.call(i,s)&&i[s]&&e.push(s)}}}return e.join(` `)}e.exports?(n.default=n,e.exports=n):window.classNames=n})()})),wU={hunkClassName:``,lineClassName:``,gutterClassName:``,codeClassName:``,monotonous:!1,gutterType:`default`,viewType:`split`,widgets:{},hideGutter:!1,selectedChanges:[],generateAnchorID:function(){},generateLineClassName:function(){},renderGutter:function(e){var t=e.renderDefault;return(0,e.wrapInAnchor)(t())},codeEvents:{},gutterEvents:{}},TU=p.createContext(wU),EU=TU.Provider,eW=function(){return p.useContext(TU)},tW=SU((function(e,t){(function(t){function n(e){var t=e.slice(11),n=null,r=null;switch(t.indexOf(`"`)){case-1:n=(o=t.split(` `))[0].slice(2),r=o[1].slice(2);break;case 0:var i=t.indexOf(`"`,2);n=t.slice(3,i);var a=t.indexOf(`"`,i+1);r=a<0?t.slice(i+4):t.slice(a+3,-1);break;default:var o;n=(o=t.split(` `))[0].slice(2),r=o[1].slice(3,-1)}return{oldPath:n,newPath:r}}e.exports={parse:function(e){for(var t,r,i,a,o,s=[],c=2,l=e.split(`
`),u=l.length,d=0;d<u;){var f=l[d];if(f.indexOf(`diff --git`)===0){t={hunks:[],oldEndingNewLine:!0,newEndingNewLine:!0,oldPath:(o=n(f)).oldPath,newPath:o.newPath},s.push(t);var p,m=null;e:for(;p=l[++d];){var h=p.indexOf(` `),g=h>-1?p.slice(0,h):g;switch(g){case`diff`:d--;break e;case`deleted`:case`new`:var _=p.slice(h+1);_.indexOf(`file mode`)===0&&(t[g===`new`?`newMode`:`oldMode`]=_.slice(10));break;case`similarity`:t.similarity=parseInt(p.split(` `)[2],10);break;case`index`:var v=p.slice(h+1).split(` `),y=v[0].split(`..`);t.oldRevision=y[0],t.newRevision=y[1],v[1]&&(t.oldMode=t.newMode=v[1]);break;case`copy`:case`rename`:var b=p.slice(h+1);b.indexOf(`from`)===0?t.oldPath=b.slice(5):t.newPath=b.slice(3),m=g;break;case`---`:var x=p.slice(h+1),S=l[++d].slice(4);x===`/dev/null`?(S=S.slice(2),m=`add`):S===`/dev/null`?(x=x.slice(2),m=`delete`):(m=`modify`,x=x.slice(2),S=S.slice(2)),x&&(t.oldPath=x),S&&(t.newPath=S),c=5;break e}}t.type=m||`modify`}else if(f.indexOf(`Binary`)===0)t.isBinary=!0,t.type=f.indexOf(`/dev/null and`)>=0?`add`:f.indexOf(`and /dev/null`)>=0?`delete`:`modify`,c=2,t=null;else if(c===5){if(f.indexOf(`@@`)===0){var C=/^@@\s+-([0-9]+)(,([0-9]+))?\s+\+([0-9]+)(,([0-9]+))?/.exec(f);r={content:f,oldStart:+C[1],newStart:+C[4],oldLines:+C[3]||1,newLines:+C[6]||1,changes:[]},t.hunks.push(r),i=r.oldStart,a=r.newStart}else{var w=f.slice(0,1),T={content:f.slice(1)};switch(w){case`+`:T.type=`insert`,T.isInsert=!0,T.lineNumber=a,a++;break;case`-`:T.type=`delete`,T.isDelete=!0,T.lineNumber=i,i++;break;case` `:T.type=`normal`,T.isNormal=!0,T.oldLineNumber=i,T.newLineNumber=a,i++,a++;break;case`\\`:var E=r.changes[r.changes.length-1];E.isDelete||(t.newEndingNewLine=!1),E.isInsert||(t.oldEndingNewLine=!1)}T.type&&r.changes.push(T)}}d++}return s}}})()}));function nW(e){return e.type===`insert`}function rW(e){return e.type===`delete`}function iW(e){return e.type===`normal`}function aW(e){return[`${e}Start`,`${e}Lines`]}function oW(e){return e===`old`?function(e){return nW(e)?-1:iW(e)?e.oldLineNumber:e.lineNumber}:function(e){return rW(e)?-1:iW(e)?e.newLineNumber:e.lineNumber}}function sW(e,t){return function(n,r){var i=n[e],a=i+n[t];return r>=i&&r<a}}function cW(e){var t=oW(e),n=function(e){var t=vU(aW(e),2),n=sW(t[0],t[1]);return function(e,t){return e.find((function(e){return n(e,t)}))}}(e);return function(e,r){var i=n(e,r);if(i)return i.changes.find((function(e){return t(e)===r}))}}function lW(e){var t=e===`old`?`new`:`old`,n=vU(aW(e),2),r=n[0],i=n[1],a=vU(aW(t),2),o=a[0],s=a[1],c=oW(e),l=oW(t),u=sW(r,i),d=function(e,t){return function(n,r,i){var a=n[e]+n[t],o=r[e];return i>=a&&i<o}}(r,i);return function(e,t){var n=e[0];if(t<n[r]){var a=n[r]-t;return n[o]-a}var f=e[e.length-1];if(f[r]+f[i]<=t){var p=t-f[r]-f[i];return f[o]+f[s]+p}for(var m=0;m<e.length;m++){var h=e[m],g=e[m+1];if(u(h,t)){var _=h.changes.findIndex((function(e){return c(e)===t})),v=h.changes[_];if(iW(v))return l(v);var y=rW(v)?_+1:_-1,b=h.changes[y];if(!b)return-1;var x=nW(v)?`delete`:`insert`;return b.type===x?l(b):-1}if(d(h,g,t)){var S=t-h[r]-h[i];return h[o]+h[s]+S}}throw Error(`Unexpected line position ${t}`)}}var uW=function(){this.__data__=[],this.size=0},dW=function(e,t){return e===t||e!=e&&t!=t},fW=function(e,t){for(var n=e.length;n--;)if(dW(e[n][0],t))return n;return-1},pW=Array.prototype.splice,mW=function(e){var t=this.__data__,n=fW(t,e);return!(n<0)&&(n==t.length-1?t.pop():pW.call(t,n,1),--this.size,!0)},hW=function(e){var t=this.__data__,n=fW(t,e);return n<0?void 0:t[n][1]},gW=function(e){return fW(this.__data__,e)>-1},_W=function(e,t){var n=this.__data__,r=fW(n,e);return r<0?(++this.size,n.push([e,t])):n[r][1]=t,this};function vW(e){var t=-1,n=e==null?0:e.length;for(this.clear();++t<n;){var r=e[t];this.set(r[0],r[1])}}vW.prototype.clear=uW,vW.prototype.delete=mW,vW.prototype.get=hW,vW.prototype.has=gW,vW.prototype.set=_W;var yW=vW,bW=function(){this.__data__=new yW,this.size=0},xW=function(e){var t=this.__data__,n=t.delete(e);return this.size=t.size,n},SW=function(e){return this.__data__.get(e)},CW=function(e){return this.__data__.has(e)},wW=typeof xU==`object`&&xU&&xU.Object===Object&&xU,TW=typeof self==`object`&&self&&self.Object===Object&&self,EW=wW||TW||Function(`return this`)(),eG=EW.Symbol,tG=Object.prototype,nG=tG.hasOwnProperty,rG=tG.toString,iG=eG?eG.toStringTag:void 0,aG=function(e){var t=nG.call(e,iG),n=e[iG];try{e[iG]=void 0;var r=!0}catch{}var i=rG.call(e);return r&&(t?e[iG]=n:delete e[iG]),i},oG=Object.prototype.toString,sG=eG?eG.toStringTag:void 0,cG=function(e){return e==null?e===void 0?`[object Undefined]`:`[object Null]`:sG&&sG in Object(e)?aG(e):function(e){return oG.call(e)}(e)},lG=function(e){var t=typeof e;return e!=null&&(t==`object`||t==`function`)},uG=function(e){if(!lG(e))return!1;var t=cG(e);return t==`[object Function]`||t==`[object GeneratorFunction]`||t==`[object AsyncFunction]`||t==`[object Proxy]`},dG=EW[`__core-js_shared__`],fG=function(){var e=/[^.]+$/.exec(dG&&dG.keys&&dG.keys.IE_PROTO||``);return e?`Symbol(src)_1.`+e:``}(),pG=Function.prototype.toString,mG=function(e){if(e!=null){try{return pG.call(e)}catch{}try{return e+``}catch{}}return``},hG=/^\[object .+?Constructor\]$/,gG=Function.prototype,_G=Object.prototype,vG=gG.toString,yG=_G.hasOwnProperty,bG=RegExp(`^`+vG.call(yG).replace(/[\\^$.*+?()[\]{}|]/g,`\\$&`).replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g,`$1.*?`)+`$`),xG=function(e,t){var n=e?.[t];return lG(n)&&!function(e){return!!fG&&fG in e}(n)&&(uG(n)?bG:hG).test(mG(n))?n:void 0},SG=xG(EW,`Map`),CG=xG(Object,`create`),wG=function(){this.__data__=CG?CG(null):{},this.size=0},TG=function(e){var t=this.has(e)&&delete this.__data__[e];return this.size-=+!!t,t},EG=Object.prototype.hasOwnProperty,eK=function(e){var t=this.__data__;if(CG){var n=t[e];return n===`__lodash_hash_undefined__`?void 0:n}return EG.call(t,e)?t[e]:void 0},tK=Object.prototype.hasOwnProperty,nK=function(e){var t=this.__data__;return CG?t[e]!==void 0:tK.call(t,e)},rK=function(e,t){var n=this.__data__;return this.size+=+!this.has(e),n[e]=CG&&t===void 0?`__lodash_hash_undefined__`:t,this};function iK(e){var t=-1,n=e==null?0:e.length;for(this.clear();++t<n;){var r=e[t];this.set(r[0],r[1])}}iK.prototype.clear=wG,iK.prototype.delete=TG,iK.prototype.get=eK,iK.prototype.has=nK,iK.prototype.set=rK;var aK=iK,oK=function(){this.size=0,this.__data__={hash:new aK,map:new(SG||yW),string:new aK}},sK=function(e){var t=typeof e;return t==`string`||t==`number`||t==`symbol`||t==`boolean`?e!==`__proto__`:e===null},cK=function(e,t){var n=e.__data__;return sK(t)?n[typeof t==`string`?`string`:`hash`]:n.map},lK=function(e){var t=cK(this,e).delete(e);return this.size-=+!!t,t},uK=function(e){return cK(this,e).get(e)},dK=function(e){return cK(this,e).has(e)},fK=function(e,t){var n=cK(this,e),r=n.size;return n.set(e,t),this.size+=n.size==r?0:1,this};function pK(e){var t=-1,n=e==null?0:e.length;for(this.clear();++t<n;){var r=e[t];this.set(r[0],r[1])}}pK.prototype.clear=oK,pK.prototype.delete=lK,pK.prototype.get=uK,pK.prototype.has=dK,pK.prototype.set=fK;var mK=pK,hK=function(e,t){var n=this.__data__;if(n instanceof yW){var r=n.__data__;if(!SG||r.length<199)return r.push([e,t]),this.size=++n.size,this;n=this.__data__=new mK(r)}return n.set(e,t),this.size=n.size,this};function gK(e){var t=this.__data__=new yW(e);this.size=t.size}gK.prototype.clear=bW,gK.prototype.delete=xW,gK.prototype.get=SW,gK.prototype.has=CW,gK.prototype.set=hK;var _K=gK,vK=function(e){return this.__data__.set(e,`__lodash_hash_undefined__`),this},yK=function(e){return this.__data__.has(e)};function bK(e){var t=-1,n=e==null?0:e.length;for(this.__data__=new mK;++t<n;)this.add(e[t])}bK.prototype.add=bK.prototype.push=vK,bK.prototype.has=yK;var xK=bK,SK=function(e,t){for(var n=-1,r=e==null?0:e.length;++n<r;)if(t(e[n],n,e))return!0;return!1},CK=function(e,t){return e.has(t)},wK=function(e,t,n,r,i,a){var o=1&n,s=e.length,c=t.length;if(s!=c&&!(o&&c>s))return!1;var l=a.get(e),u=a.get(t);if(l&&u)return l==t&&u==e;var d=-1,f=!0,p=2&n?new xK:void 0;for(a.set(e,t),a.set(t,e);++d<s;){var m=e[d],h=t[d];if(r)var g=o?r(h,m,d,t,e,a):r(m,h,d,e,t,a);if(g!==void 0){if(g)continue;f=!1;break}if(p){if(!SK(t,(function(e,t){if(!CK(p,t)&&(m===e||i(m,e,n,r,a)))return p.push(t)}))){f=!1;break}}else if(m!==h&&!i(m,h,n,r,a)){f=!1;break}}return a.delete(e),a.delete(t),f},TK=EW.Uint8Array,EK=function(e){var t=-1,n=Array(e.size);return e.forEach((function(e,r){n[++t]=[r,e]})),n},eq=function(e){var t=-1,n=Array(e.size);return e.forEach((function(e){n[++t]=e})),n},tq=eG?eG.prototype:void 0,nq=tq?tq.valueOf:void 0,rq=function(e,t,n,r,i,a,o){switch(n){case`[object DataView]`:if(e.byteLength!=t.byteLength||e.byteOffset!=t.byteOffset)return!1;e=e.buffer,t=t.buffer;case`[object ArrayBuffer]`:return!(e.byteLength!=t.byteLength||!a(new TK(e),new TK(t)));case`[object Boolean]`:case`[object Date]`:case`[object Number]`:return dW(+e,+t);case`[object Error]`:return e.name==t.name&&e.message==t.message;case`[object RegExp]`:case`[object String]`:return e==t+``;case`[object Map]`:var s=EK;case`[object Set]`:var c=1&r;if(s||=eq,e.size!=t.size&&!c)return!1;var l=o.get(e);if(l)return l==t;r|=2,o.set(e,t);var u=wK(s(e),s(t),r,i,a,o);return o.delete(e),u;case`[object Symbol]`:if(nq)return nq.call(e)==nq.call(t)}return!1},iq=function(e,t){for(var n=-1,r=t.length,i=e.length;++n<r;)e[i+n]=t[n];return e},aq=Array.isArray,oq=function(e,t,n){var r=t(e);return aq(e)?r:iq(r,n(e))},sq=function(e,t){for(var n=-1,r=e==null?0:e.length,i=0,a=[];++n<r;){var o=e[n];t(o,n,e)&&(a[i++]=o)}return a},cq=function(){return[]},lq=Object.prototype.propertyIsEnumerable,uq=Object.getOwnPropertySymbols,dq=uq?function(e){return e==null?[]:(e=Object(e),sq(uq(e),(function(t){return lq.call(e,t)})))}:cq,fq=function(e,t){for(var n=-1,r=Array(e);++n<e;)r[n]=t(n);return r},pq=function(e){return typeof e==`object`&&!!e},mq=function(e){return pq(e)&&cG(e)==`[object Arguments]`},hq=Object.prototype,gq=hq.hasOwnProperty,_q=hq.propertyIsEnumerable,vq=mq(function(){return arguments}())?mq:function(e){return pq(e)&&gq.call(e,`callee`)&&!_q.call(e,`callee`)},yq=function(){return!1},bq=SU((function(e,t){var n=t&&!t.nodeType&&t,r=n&&e&&!e.nodeType&&e,i=r&&r.exports===n?EW.Buffer:void 0;e.exports=(i?i.isBuffer:void 0)||yq})),xq=/^(?:0|[1-9]\d*)$/,Sq=function(e,t){var n=typeof e;return!!(t??=0x1fffffffffffff)&&(n==`number`||n!=`symbol`&&xq.test(e))&&e>-1&&e%1==0&&e<t},Cq=function(e){return typeof e==`number`&&e>-1&&e%1==0&&e<=0x1fffffffffffff},wq={};wq[`[object Float32Array]`]=wq[`[object Float64Array]`]=wq[`[object Int8Array]`]=wq[`[object Int16Array]`]=wq[`[object Int32Array]`]=wq[`[object Uint8Array]`]=wq[`[object Uint8ClampedArray]`]=wq[`[object Uint16Array]`]=wq[`[object Uint32Array]`]=!0,wq[`[object Arguments]`]=wq[`[object Array]`]=wq[`[object ArrayBuffer]`]=wq[`[object Boolean]`]=wq[`[object DataView]`]=wq[`[object Date]`]=wq[`[object Error]`]=wq[`[object Function]`]=wq[`[object Map]`]=wq[`[object Number]`]=wq[`[object Object]`]=wq[`[object RegExp]`]=wq[`[object Set]`]=wq[`[object String]`]=wq[`[object WeakMap]`]=!1;var Tq=function(e){return pq(e)&&Cq(e.length)&&!!wq[cG(e)]},Eq=function(e){return function(t){return e(t)}},eJ=SU((function(e,t){var n=t&&!t.nodeType&&t,r=n&&e&&!e.nodeType&&e,i=r&&r.exports===n&&wW.process;e.exports=function(){try{return r&&r.require&&r.require(`util`).types||i&&i.binding&&i.binding(`util`)}catch{}}()})),tJ=eJ&&eJ.isTypedArray,nJ=tJ?Eq(tJ):Tq,rJ=Object.prototype.hasOwnProperty,iJ=function(e,t){var n=aq(e),r=!n&&vq(e),i=!n&&!r&&bq(e),a=!n&&!r&&!i&&nJ(e),o=n||r||i||a,s=o?fq(e.length,String):[],c=s.length;for(var l in e)!t&&!rJ.call(e,l)||o&&(l==`length`||i&&(l==`offset`||l==`parent`)||a&&(l==`buffer`||l==`byteLength`||l==`byteOffset`)||Sq(l,c))||s.push(l);return s},aJ=Object.prototype,oJ=function(e){var t=e&&e.constructor;return e===(typeof t==`function`&&t.prototype||aJ)},sJ=function(e,t){return function(n){return e(t(n))}}(Object.keys,Object),cJ=Object.prototype.hasOwnProperty,lJ=function(e){if(!oJ(e))return sJ(e);var t=[];for(var n in Object(e))cJ.call(e,n)&&n!=`constructor`&&t.push(n);return t},uJ=function(e){return e!=null&&Cq(e.length)&&!uG(e)},dJ=function(e){return uJ(e)?iJ(e):lJ(e)},fJ=function(e){return oq(e,dJ,dq)},pJ=Object.prototype.hasOwnProperty,mJ=function(e,t,n,r,i,a){var o=1&n,s=fJ(e),c=s.length;if(c!=fJ(t).length&&!o)return!1;for(var l=c;l--;){var u=s[l];if(!(o?u in t:pJ.call(t,u)))return!1}var d=a.get(e),f=a.get(t);if(d&&f)return d==t&&f==e;var p=!0;a.set(e,t),a.set(t,e);for(var m=o;++l<c;){var h=e[u=s[l]],g=t[u];if(r)var _=o?r(g,h,u,t,e,a):r(h,g,u,e,t,a);if(!(_===void 0?h===g||i(h,g,n,r,a):_)){p=!1;break}m||=u==`constructor`}if(p&&!m){var v=e.constructor,y=t.constructor;v==y||!(`constructor`in e)||!(`constructor`in t)||typeof v==`function`&&v instanceof v&&typeof y==`function`&&y instanceof y||(p=!1)}return a.delete(e),a.delete(t),p},hJ=xG(EW,`DataView`),gJ=xG(EW,`Promise`),_J=xG(EW,`Set`),vJ=xG(EW,`WeakMap`),yJ=mG(hJ),bJ=mG(SG),xJ=mG(gJ),SJ=mG(_J),CJ=mG(vJ),wJ=cG;(hJ&&wJ(new hJ(new ArrayBuffer(1)))!=`[object DataView]`||SG&&wJ(new SG)!=`[object Map]`||gJ&&wJ(gJ.resolve())!=`[object Promise]`||_J&&wJ(new _J)!=`[object Set]`||vJ&&wJ(new vJ)!=`[object WeakMap]`)&&(wJ=function(e){var t=cG(e),n=t==`[object Object]`?e.constructor:void 0,r=n?mG(n):``;if(r)switch(r){case yJ:return`[object DataView]`;case bJ:return`[object Map]`;case xJ:return`[object Promise]`;case SJ:return`[object Set]`;case CJ:return`[object WeakMap]`}return t});var TJ=wJ,EJ=`[object Object]`,eY=Object.prototype.hasOwnProperty,tY=function(e,t,n,r,i,a){var o=aq(e),s=aq(t),c=o?`[object Array]`:TJ(e),l=s?`[object Array]`:TJ(t),u=(c=c==`[object Arguments]`?EJ:c)==EJ,d=(l=l==`[object Arguments]`?EJ:l)==EJ,f=c==l;if(f&&bq(e)){if(!bq(t))return!1;o=!0,u=!1}if(f&&!u)return a||=new _K,o||nJ(e)?wK(e,t,n,r,i,a):rq(e,t,c,n,r,i,a);if(!(1&n)){var p=u&&eY.call(e,`__wrapped__`),m=d&&eY.call(t,`__wrapped__`);if(p||m){var h=p?e.value():e,g=m?t.value():t;return a||=new _K,i(h,g,n,r,a)}}return!!f&&(a||=new _K,mJ(e,t,n,r,i,a))},nY=function e(t,n,r,i,a){return t===n||(t==null||n==null||!pq(t)&&!pq(n)?t!=t&&n!=n:tY(t,n,r,i,e,a))},rY=function(e,t,n,r){var i=n.length,a=i,o=!r;if(e==null)return!a;for(e=Object(e);i--;){var s=n[i];if(o&&s[2]?s[1]!==e[s[0]]:!(s[0]in e))return!1}for(;++i<a;){var c=(s=n[i])[0],l=e[c],u=s[1];if(o&&s[2]){if(l===void 0&&!(c in e))return!1}else{var d=new _K;if(r)var f=r(l,u,c,e,t,d);if(!(f===void 0?nY(u,l,3,r,d):f))return!1}}return!0},iY=function(e){return e==e&&!lG(e)},aY=function(e){for(var t=dJ(e),n=t.length;n--;){var r=t[n],i=e[r];t[n]=[r,i,iY(i)]}return t},oY=function(e,t){return function(n){return n!=null&&n[e]===t&&(t!==void 0||e in Object(n))}},sY=function(e){var t=aY(e);return t.length==1&&t[0][2]?oY(t[0][0],t[0][1]):function(n){return n===e||rY(n,e,t)}},cY=function(e){return typeof e==`symbol`||pq(e)&&cG(e)==`[object Symbol]`},lY=/\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/,uY=/^\w*$/,dY=function(e,t){if(aq(e))return!1;var n=typeof e;return!(n!=`number`&&n!=`symbol`&&n!=`boolean`&&e!=null&&!cY(e))||uY.test(e)||!lY.test(e)||t!=null&&e in Object(t)};function fY(e,t){if(typeof e!=`function`||t!=null&&typeof t!=`function`)throw TypeError(`Expected a function`);var n=function(){var r=arguments,i=t?t.apply(this,r):r[0],a=n.cache;if(a.has(i))return a.get(i);var o=e.apply(this,r);return n.cache=a.set(i,o)||a,o};return n.cache=new(fY.Cache||mK),n}fY.Cache=mK;var pY=fY,mY=/[^.[\]]+|\[(?:(-?\d+(?:\.\d+)?)|(["'])((?:(?!\2)[^\\]|\\.)*?)\2)\]|(?=(?:\.|\[\])(?:\.|\[\]|$))/g,hY=/\\(\\)?/g,gY=function(e){var t=pY(e,(function(e){return n.size===500&&n.clear(),e})),n=t.cache;return t}((function(e){var t=[];return e.charCodeAt(0)===46&&t.push(``),e.replace(mY,(function(e,n,r,i){t.push(r?i.replace(hY,`$1`):n||e)})),t})),_Y=function(e,t){for(var n=-1,r=e==null?0:e.length,i=Array(r);++n<r;)i[n]=t(e[n],n,e);return i},vY=eG?eG.prototype:void 0,yY=vY?vY.toString:void 0,bY=function e(t){if(typeof t==`string`)return t;if(aq(t))return _Y(t,e)+``;if(cY(t))return yY?yY.call(t):``;var n=t+``;return n==`0`&&1/t==-1/0?`-0`:n},xY=function(e,t){return aq(e)?e:dY(e,t)?[e]:gY(e==null?``:bY(e))},SY=function(e){if(typeof e==`string`||cY(e))return e;var t=e+``;return t==`0`&&1/e==-1/0?`-0`:t},CY=function(e,t){for(var n=0,r=(t=xY(t,e)).length;e!=null&&n<r;)e=e[SY(t[n++])];return n&&n==r?e:void 0},wY=function(e,t,n){var r=e==null?void 0:CY(e,t);return r===void 0?n:r},TY=function(e,t){return e!=null&&t in Object(e)},EY=function(e,t,n){for(var r=-1,i=(t=xY(t,e)).length,a=!1;++r<i;){var o=SY(t[r]);if(!(a=e!=null&&n(e,o)))break;e=e[o]}return a||++r!=i?a:!!(i=e==null?0:e.length)&&Cq(i)&&Sq(o,i)&&(aq(e)||vq(e))},eX=function(e){return e};function tX(e){if(!e)throw Error(`change is not provided`);return iW(e)?`N${e.oldLineNumber}`:`${nW(e)?`I`:`D`}${e.lineNumber}`}lW(`old`);var nX=oW(`old`),rX=oW(`new`);cW(`old`),cW(`new`),lW(`new`),lW(`old`);var iX=function(){try{var e=xG(Object,`defineProperty`);return e({},``,{}),e}catch{}}(),aX=function(e,t,n){t==`__proto__`&&iX?iX(e,t,{configurable:!0,enumerable:!0,value:n,writable:!0}):e[t]=n},oX=function(e,t,n){for(var r=-1,i=Object(e),a=n(e),o=a.length;o--;){var s=a[++r];if(!1===t(i[s],s,i))break}return e},sX=function(e,t){return e&&oX(e,t,dJ)},cX=function(e,t){var n,r={};return t=typeof(n=t)==`function`?n:n==null?eX:typeof n==`object`?aq(n)?function(e,t){return dY(e)&&iY(t)?oY(SY(e),t):function(n){var r=wY(n,e);return r===void 0&&r===t?function(e,t){return e!=null&&EY(e,t,TY)}(n,e):nY(t,r,3)}}(n[0],n[1]):sY(n):dY(n)?function(e){return function(t){return t?.[e]}}(SY(n)):function(e){return function(t){return CY(t,e)}}(n),sX(e,(function(e,n,i){aX(r,n,t(e,n,i))})),r},lX=[`changeKey`,`text`,`tokens`,`renderToken`],uX=function e(t,n){var r=t.type,i=t.value,a=t.markType,o=t.properties,s=t.className,c=t.children,l=function(t){return _.jsx(`span`,{className:t,children:i||c&&c.map(e)},n)};switch(r){case`text`:return i;case`mark`:return l(`diff-code-mark diff-code-mark-${a}`);case`edit`:return l(`diff-code-edit`);default:var u=o&&o.className;return l(CU(s||u))}},dX=p.memo(function(e){var t=e.changeKey,n=e.text,r=e.tokens,i=e.renderToken,a=_U(e,lX),o=i?function(e,t){return i(e,uX,t)}:uX;return _.jsx(`td`,hU(hU({},a),{},{"data-change-key":t,children:r?function(e){if(!Array.isArray(e))return!0;if(e.length>1)return!1;if(e.length===1){var t=vU(e,1)[0];return t.type===`text`&&!t.value}return!0}(r)?` `:r.map(o):n||` `}))});function fX(e,t){return function(){var n=t===`old`?nX(e):rX(e);return n===-1?void 0:n}}function pX(e,t){return function(n){return e&&n?_.jsx(`a`,{href:t?`#`+t:void 0,children:n}):n}}function mX(e,t){return t?function(n){e(),t(n)}:e}function hX(e,t,n,r){return p.useMemo((function(){var i=cX(e,(function(e){return function(n){return e&&e(t,n)}}));return i.onMouseEnter=mX(n,i.onMouseEnter),i.onMouseLeave=mX(r,i.onMouseLeave),i}),[e,n,r,t])}function gX(e,t,n,r,i,a,o,s,c){var l={change:t,side:r,inHoverState:s,renderDefault:fX(t,r),wrapInAnchor:pX(i,a)};return _.jsx(`td`,hU(hU({className:e},o),{},{"data-change-key":n,children:c(l)}))}var _X=p.memo(function(e){var t,n,r,i=e.change,a=e.selected,o=e.tokens,s=e.className,c=e.generateLineClassName,l=e.gutterClassName,u=e.codeClassName,d=e.gutterEvents,f=e.codeEvents,m=e.hideGutter,h=e.gutterAnchor,g=e.generateAnchorID,v=e.renderToken,y=e.renderGutter,b=i.type,x=i.content,S=tX(i),C=vU((t=vU(p.useState(!1),2),n=t[0],r=t[1],[n,p.useCallback((function(){return r(!0)}),[]),p.useCallback((function(){return r(!1)}),[])]),3),w=C[0],T=C[1],E=C[2],D=p.useMemo((function(){return{change:i}}),[i]),O=hX(d,D,T,E),ee=hX(f,D,T,E),te=g(i),k=c({changes:[i],defaultGenerate:function(){return s}}),ne=CU(`diff-gutter`,`diff-gutter-${b}`,l,{"diff-gutter-selected":a}),re=CU(`diff-code`,`diff-code-${b}`,u,{"diff-code-selected":a});return _.jsxs(`tr`,{id:te,className:CU(`diff-line`,k),children:[!m&&gX(ne,i,S,`old`,h,te,O,w,y),!m&&gX(ne,i,S,`new`,h,te,O,w,y),_.jsx(dX,hU({className:re,changeKey:S,text:x,tokens:o,renderToken:v},ee))]})});function vX(e){var t=e.hideGutter,n=e.element;return _.jsx(`tr`,{className:`diff-widget`,children:_.jsx(`td`,{colSpan:t?1:3,className:`diff-widget-content`,children:n})})}var yX=[`hideGutter`,`selectedChanges`,`tokens`,`lineClassName`],bX=[`hunk`,`widgets`,`className`];function xX(e){var t=e.hunk,n=e.widgets,r=e.className,i=_U(e,bX),a=function(e,t){return e.reduce((function(e,n){var r=tX(n);e.push([`change`,r,n]);var i=t[r];return i&&e.push([`widget`,r,i]),e}),[])}(t.changes,n);return _.jsx(`tbody`,{className:CU(`diff-hunk`,r),children:a.map((function(e){return function(e,t){var n=vU(e,3),r=n[0],i=n[1],a=n[2],o=t.hideGutter,s=t.selectedChanges,c=t.tokens,l=t.lineClassName,u=_U(t,yX);if(r===`change`){var d=rW(a)?`old`:`new`,f=rW(a)?nX(a):rX(a),p=c?c[d][f-1]:null;return _.jsx(_X,hU({className:l,change:a,hideGutter:o,selected:s.includes(i),tokens:p},u),`change${i}`)}return r===`widget`?_.jsx(vX,{hideGutter:o,element:a},`widget${i}`):null}(e,i)}))})}function SX(e,t,n,r){var i=p.useCallback((function(){return t(e)}),[e,t]),a=p.useCallback((function(){return t(``)}),[t]);return p.useMemo((function(){var t=cX(r,(function(t){return function(r){return t&&t({side:e,change:n},r)}}));return t.onMouseEnter=mX(i,t.onMouseEnter),t.onMouseLeave=mX(a,t.onMouseLeave),t}),[n,r,i,e,a])}function CX(e){var t=e.change,n=e.side,r=e.selected,i=e.tokens,a=e.gutterClassName,o=e.codeClassName,s=e.gutterEvents,c=e.codeEvents,l=e.anchorID,u=e.gutterAnchor,d=e.gutterAnchorTarget,f=e.hideGutter,p=e.hover,m=e.renderToken,h=e.renderGutter;if(!t){var g=CU(`diff-gutter`,`diff-gutter-omit`,a),v=CU(`diff-code`,`diff-code-omit`,o);return[!f&&_.jsx(`td`,{className:g},`gutter`),_.jsx(`td`,{className:v},`code`)]}var y=t.type,b=t.content,x=tX(t),S=n===0?`old`:`new`,C=hU({id:l||void 0,className:CU(`diff-gutter`,`diff-gutter-${y}`,gU({"diff-gutter-selected":r},`diff-line-hover-`+S,p),a),children:h({change:t,side:S,inHoverState:p,renderDefault:fX(t,S),wrapInAnchor:pX(u,d)})},s),w=CU(`diff-code`,`diff-code-${y}`,gU({"diff-code-selected":r},`diff-line-hover-`+S,p),o);return[!f&&_.jsx(`td`,hU(hU({},C),{},{"data-change-key":x}),`gutter`),_.jsx(dX,hU({className:w,changeKey:x,text:b,tokens:i,renderToken:m},c),`code`)]}var wX=p.memo(function(e){var t=e.className,n=e.oldChange,r=e.newChange,i=e.oldSelected,a=e.newSelected,o=e.oldTokens,s=e.newTokens,c=e.monotonous,l=e.gutterClassName,u=e.codeClassName,d=e.gutterEvents,f=e.codeEvents,m=e.hideGutter,h=e.generateAnchorID,g=e.generateLineClassName,v=e.gutterAnchor,y=e.renderToken,b=e.renderGutter,x=vU(p.useState(``),2),S=x[0],C=x[1],w=SX(`old`,C,n,d),T=SX(`new`,C,r,d),E=SX(`old`,C,n,f),D=SX(`new`,C,r,f),O=n&&h(n),ee=r&&h(r),te=g({changes:[n,r],defaultGenerate:function(){return t}}),k={monotonous:c,hideGutter:m,gutterClassName:l,codeClassName:u,gutterEvents:d,codeEvents:f,renderToken:y,renderGutter:b},ne=hU(hU({},k),{},{change:n,side:0,selected:i,tokens:o,gutterEvents:w,codeEvents:E,anchorID:O,gutterAnchor:v,gutterAnchorTarget:O,hover:S===`old`}),re=hU(hU({},k),{},{change:r,side:1,selected:a,tokens:s,gutterEvents:T,codeEvents:D,anchorID:n===r?null:ee,gutterAnchor:v,gutterAnchorTarget:n===r?O:ee,hover:S===`new`});return c?_.jsx(`tr`,{className:CU(`diff-line`,te),children:CX(n?ne:re)}):_.jsxs(`tr`,{className:CU(`diff-line`,n&&!r?`diff-line-old-only`:!n&&r?`diff-line-new-only`:n===r?`diff-line-normal`:`diff-line-compare`,te),children:[CX(ne),CX(re)]})});function TX(e){var t=e.hideGutter,n=e.oldElement,r=e.newElement;return e.monotonous?_.jsx(`tr`,{className:`diff-widget`,children:_.jsx(`td`,{colSpan:t?1:2,className:`diff-widget-content`,children:n||r})}):n===r?_.jsx(`tr`,{className:`diff-widget`,children:_.jsx(`td`,{colSpan:t?2:4,className:`diff-widget-content`,children:n})}):_.jsxs(`tr`,{className:`diff-widget`,children:[_.jsx(`td`,{colSpan:t?1:2,className:`diff-widget-content`,children:n}),_.jsx(`td`,{colSpan:t?1:2,className:`diff-widget-content`,children:r})]})}var EX=[`selectedChanges`,`monotonous`,`hideGutter`,`tokens`,`lineClassName`],eZ=[`hunk`,`widgets`,`className`];function tZ(e,t){return(e?tX(e):`00`)+(t?tX(t):`00`)}function nZ(e){var t=e.hunk,n=e.widgets,r=e.className,i=_U(e,eZ),a=function(e,t){for(var n=function(e){return e&&t[tX(e)]||null},r=[],i=0;i<e.length;i++){var a=e[i];if(iW(a))r.push([`change`,tZ(a,a),a,a]);else if(rW(a)){var o=e[i+1];o&&nW(o)?(i+=1,r.push([`change`,tZ(a,o),a,o])):r.push([`change`,tZ(a,null),a,null])}else r.push([`change`,tZ(null,a),null,a]);var s=r[r.length-1],c=n(s[2]),l=n(s[3]);if(c||l){var u=s[1];r.push([`widget`,u,c,l])}}return r}(t.changes,n);return _.jsx(`tbody`,{className:CU(`diff-hunk`,r),children:a.map((function(e){return function(e,t){var n=vU(e,4),r=n[0],i=n[1],a=n[2],o=n[3],s=t.selectedChanges,c=t.monotonous,l=t.hideGutter,u=t.tokens,d=t.lineClassName,f=_U(t,EX);if(r===`change`){var p=!!a&&s.includes(tX(a)),m=!!o&&s.includes(tX(o)),h=a&&u?u.old[nX(a)-1]:null,g=o&&u?u.new[rX(o)-1]:null;return _.jsx(wX,hU({className:d,oldChange:a,newChange:o,monotonous:c,hideGutter:l,oldSelected:p,newSelected:m,oldTokens:h,newTokens:g},f),`change${i}`)}return r===`widget`?_.jsx(TX,{monotonous:c,hideGutter:l,oldElement:a,newElement:o},`widget${i}`):null}(e,i)}))})}var rZ=[`gutterType`,`hunkClassName`];function iZ(e){var t=e.hunk,n=eW(),r=n.gutterType,i=n.hunkClassName,a=_U(n,rZ),o=r===`none`,s=r===`anchor`,c=a.viewType===`unified`?xX:nZ;return _.jsx(c,hU(hU({},a),{},{hunk:t,hideGutter:o,gutterAnchor:s,className:i}))}function aZ(){}function oZ(e,t){var n=t?`auto`:`none`;e instanceof HTMLElement&&e.style.userSelect!==n&&(e.style.userSelect=n)}function sZ(e){return e.map((function(e){return _.jsx(iZ,{hunk:e},`-${e.oldStart},${e.oldLines} +${e.newStart},${e.newLines}`)}))}var cZ=p.memo(function(e){var t=e.diffType,n=e.hunks,r=e.optimizeSelection,i=e.className,a=e.hunkClassName,o=a===void 0?wU.hunkClassName:a,s=e.lineClassName,c=s===void 0?wU.lineClassName:s,l=e.generateLineClassName,u=l===void 0?wU.generateLineClassName:l,d=e.gutterClassName,f=d===void 0?wU.gutterClassName:d,m=e.codeClassName,h=m===void 0?wU.codeClassName:m,g=e.gutterType,v=g===void 0?wU.gutterType:g,y=e.viewType,b=y===void 0?wU.viewType:y,x=e.gutterEvents,S=x===void 0?wU.gutterEvents:x,C=e.codeEvents,w=C===void 0?wU.codeEvents:C,T=e.generateAnchorID,E=T===void 0?wU.generateAnchorID:T,D=e.selectedChanges,O=D===void 0?wU.selectedChanges:D,ee=e.widgets,te=ee===void 0?wU.widgets:ee,k=e.renderGutter,ne=k===void 0?wU.renderGutter:k,re=e.tokens,ie=e.renderToken,A=e.children,ae=A===void 0?sZ:A,oe=p.useRef(null),se=p.useCallback((function(e){var t=e.target;if(e.button===0){var n=function(e,t){for(var n=e;n&&n!==document.documentElement&&!n.classList.contains(t);)n=n.parentElement;return n===document.documentElement?null:n}(t,`diff-code`);if(n&&n.parentElement){var r=window.getSelection();r&&r.removeAllRanges();var i=function(e){return function(e){if(Array.isArray(e))return bU(e)}(e)||function(e){if(typeof Symbol<`u`&&e[Symbol.iterator]!=null||e[`@@iterator`]!=null)return Array.from(e)}(e)||yU(e)||function(){throw TypeError(`Invalid attempt to spread non-iterable instance.
In order to be iterable, non-array objects must have a [Symbol.iterator]() method.`)}()}(n.parentElement.children).indexOf(n);if(i===1||i===3){var a,o=function(e,t){var n=typeof Symbol<`u`&&e[Symbol.iterator]||e[`@@iterator`];if(!n){if(Array.isArray(e)||(n=yU(e))){n&&(e=n);var r=0,i=function(){};return{s:i,n:function(){return r>=e.length?{done:!0}:{done:!1,value:e[r++]}},e:function(e){throw e},f:i}}throw TypeError(`Invalid attempt to iterate non-iterable instance.
In order to be iterable, non-array objects must have a [Symbol.iterator]() method.`)}var a,o=!0,s=!1;return{s:function(){n=n.call(e)},n:function(){var e=n.next();return o=e.done,e},e:function(e){s=!0,a=e},f:function(){try{o||n.return==null||n.return()}finally{if(s)throw a}}}}(oe.current?oe.current.querySelectorAll(`.diff-line`):[]);try{for(o.s();!(a=o.n()).done;){var s=a.value.children;oZ(s[1],i===1),oZ(s[3],i===3)}}catch(e){o.e(e)}finally{o.f()}}}}}),[]),ce=v===`none`,le=t===`add`||t===`delete`,ue=b===`split`&&!le&&r?se:aZ,de=p.useMemo((function(){return _.jsxs(`colgroup`,b===`unified`?{children:[!ce&&_.jsx(`col`,{className:`diff-gutter-col`}),!ce&&_.jsx(`col`,{className:`diff-gutter-col`}),_.jsx(`col`,{})]}:le?{children:[!ce&&_.jsx(`col`,{className:`diff-gutter-col`}),_.jsx(`col`,{})]}:{children:[!ce&&_.jsx(`col`,{className:`diff-gutter-col`}),_.jsx(`col`,{}),!ce&&_.jsx(`col`,{className:`diff-gutter-col`}),_.jsx(`col`,{})]})}),[b,le,ce]),fe=p.useMemo((function(){return{hunkClassName:o,lineClassName:c,generateLineClassName:u,gutterClassName:f,codeClassName:h,monotonous:le,hideGutter:ce,viewType:b,gutterType:v,codeEvents:w,gutterEvents:S,generateAnchorID:E,selectedChanges:O,widgets:te,renderGutter:ne,tokens:re,renderToken:ie}}),[h,w,E,f,S,v,ce,o,c,u,le,ne,ie,O,re,b,te]);return _.jsx(EU,{value:fe,children:_.jsxs(`table`,{ref:oe,className:CU(`diff`,`diff-${b}`,i),onMouseDown:ue,children:[de,ae(n)]})})});eG&&eG.isConcatSpreadable;var lZ=SU((function(e){var t=function(){this.Diff_Timeout=1,this.Diff_EditCost=4,this.Match_Threshold=.5,this.Match_Distance=1e3,this.Patch_DeleteThreshold=.5,this.Patch_Margin=4,this.Match_MaxBits=32};t.Diff=function(e,t){return[e,t]},t.prototype.diff_main=function(e,n,r,i){i===void 0&&(i=this.Diff_Timeout<=0?Number.MAX_VALUE:new Date().getTime()+1e3*this.Diff_Timeout);var a=i;if(e==null||n==null)throw Error(`Null input. (diff_main)`);if(e==n)return e?[new t.Diff(0,e)]:[];r===void 0&&(r=!0);var o=r,s=this.diff_commonPrefix(e,n),c=e.substring(0,s);e=e.substring(s),n=n.substring(s),s=this.diff_commonSuffix(e,n);var l=e.substring(e.length-s);e=e.substring(0,e.length-s),n=n.substring(0,n.length-s);var u=this.diff_compute_(e,n,o,a);return c&&u.unshift(new t.Diff(0,c)),l&&u.push(new t.Diff(0,l)),this.diff_cleanupMerge(u),u},t.prototype.diff_compute_=function(e,n,r,i){var a;if(!e)return[new t.Diff(1,n)];if(!n)return[new t.Diff(-1,e)];var o=e.length>n.length?e:n,s=e.length>n.length?n:e,c=o.indexOf(s);if(c!=-1)return a=[new t.Diff(1,o.substring(0,c)),new t.Diff(0,s),new t.Diff(1,o.substring(c+s.length))],e.length>n.length&&(a[0][0]=a[2][0]=-1),a;if(s.length==1)return[new t.Diff(-1,e),new t.Diff(1,n)];var l=this.diff_halfMatch_(e,n);if(l){var u=l[0],d=l[1],f=l[2],p=l[3],m=l[4],h=this.diff_main(u,f,r,i),g=this.diff_main(d,p,r,i);return h.concat([new t.Diff(0,m)],g)}return r&&e.length>100&&n.length>100?this.diff_lineMode_(e,n,i):this.diff_bisect_(e,n,i)},t.prototype.diff_lineMode_=function(e,n,r){var i=this.diff_linesToChars_(e,n);e=i.chars1,n=i.chars2;var a=i.lineArray,o=this.diff_main(e,n,!1,r);this.diff_charsToLines_(o,a),this.diff_cleanupSemantic(o),o.push(new t.Diff(0,``));for(var s=0,c=0,l=0,u=``,d=``;s<o.length;){switch(o[s][0]){case 1:l++,d+=o[s][1];break;case-1:c++,u+=o[s][1];break;case 0:if(c>=1&&l>=1){o.splice(s-c-l,c+l),s=s-c-l;for(var f=this.diff_main(u,d,!1,r),p=f.length-1;p>=0;p--)o.splice(s,0,f[p]);s+=f.length}c=l=0,d=u=``}s++}return o.pop(),o},t.prototype.diff_bisect_=function(e,n,r){for(var i=e.length,a=n.length,o=Math.ceil((i+a)/2),s=o,c=2*o,l=Array(c),u=Array(c),d=0;d<c;d++)l[d]=-1,u[d]=-1;l[s+1]=0,u[s+1]=0;for(var f=i-a,p=f%2!=0,m=0,h=0,g=0,_=0,v=0;v<o&&!(new Date().getTime()>r);v++){for(var y=-v+m;y<=v-h;y+=2){for(var b=s+y,x=(E=y==-v||y!=v&&l[b-1]<l[b+1]?l[b+1]:l[b-1]+1)-y;E<i&&x<a&&e.charAt(E)==n.charAt(x);)E++,x++;if(l[b]=E,E>i)h+=2;else if(x>a)m+=2;else if(p&&(w=s+f-y)>=0&&w<c&&u[w]!=-1&&E>=(C=i-u[w]))return this.diff_bisectSplit_(e,n,E,x,r)}for(var S=-v+g;S<=v-_;S+=2){for(var C,w=s+S,T=(C=S==-v||S!=v&&u[w-1]<u[w+1]?u[w+1]:u[w-1]+1)-S;C<i&&T<a&&e.charAt(i-C-1)==n.charAt(a-T-1);)C++,T++;if(u[w]=C,C>i)_+=2;else if(T>a)g+=2;else if(!p&&(b=s+f-S)>=0&&b<c&&l[b]!=-1){var E;if(x=s+(E=l[b])-b,E>=(C=i-C))return this.diff_bisectSplit_(e,n,E,x,r)}}}return[new t.Diff(-1,e),new t.Diff(1,n)]},t.prototype.diff_bisectSplit_=function(e,t,n,r,i){var a=e.substring(0,n),o=t.substring(0,r),s=e.substring(n),c=t.substring(r),l=this.diff_main(a,o,!1,i),u=this.diff_main(s,c,!1,i);return l.concat(u)},t.prototype.diff_linesToChars_=function(e,t){var n=[],r={};function i(e){for(var t=``,i=0,o=-1,s=n.length;o<e.length-1;){(o=e.indexOf(`
`,i))==-1&&(o=e.length-1);var c=e.substring(i,o+1);(r.hasOwnProperty?r.hasOwnProperty(c):r[c]!==void 0)?t+=String.fromCharCode(r[c]):(s==a&&(c=e.substring(i),o=e.length),t+=String.fromCharCode(s),r[c]=s,n[s++]=c),i=o+1}return t}n[0]=``;var a=4e4,o=i(e);return a=65535,{chars1:o,chars2:i(t),lineArray:n}},t.prototype.diff_charsToLines_=function(e,t){for(var n=0;n<e.length;n++){for(var r=e[n][1],i=[],a=0;a<r.length;a++)i[a]=t[r.charCodeAt(a)];e[n][1]=i.join(``)}},t.prototype.diff_commonPrefix=function(e,t){if(!e||!t||e.charAt(0)!=t.charAt(0))return 0;for(var n=0,r=Math.min(e.length,t.length),i=r,a=0;n<i;)e.substring(a,i)==t.substring(a,i)?a=n=i:r=i,i=Math.floor((r-n)/2+n);return i},t.prototype.diff_commonSuffix=function(e,t){if(!e||!t||e.charAt(e.length-1)!=t.charAt(t.length-1))return 0;for(var n=0,r=Math.min(e.length,t.length),i=r,a=0;n<i;)e.substring(e.length-i,e.length-a)==t.substring(t.length-i,t.length-a)?a=n=i:r=i,i=Math.floor((r-n)/2+n);return i},t.prototype.diff_commonOverlap_=function(e,t){var n=e.length,r=t.length;if(n==0||r==0)return 0;n>r?e=e.substring(n-r):n<r&&(t=t.substring(0,n));var i=Math.min(n,r);if(e==t)return i;for(var a=0,o=1;;){var s=e.substring(i-o),c=t.indexOf(s);if(c==-1)return a;o+=c,c!=0&&e.substring(i-o)!=t.substring(0,o)||(a=o,o++)}},t.prototype.diff_halfMatch_=function(e,t){if(this.Diff_Timeout<=0)return null;var n=e.length>t.length?e:t,r=e.length>t.length?t:e;if(n.length<4||2*r.length<n.length)return null;var i=this;function a(e,t,n){for(var r,a,o,s,c=e.substring(n,n+Math.floor(e.length/4)),l=-1,u=``;(l=t.indexOf(c,l+1))!=-1;){var d=i.diff_commonPrefix(e.substring(n),t.substring(l)),f=i.diff_commonSuffix(e.substring(0,n),t.substring(0,l));u.length<f+d&&(u=t.substring(l-f,l)+t.substring(l,l+d),r=e.substring(0,n-f),a=e.substring(n+d),o=t.substring(0,l-f),s=t.substring(l+d))}return 2*u.length>=e.length?[r,a,o,s,u]:null}var o,s,c,l,u,d=a(n,r,Math.ceil(n.length/4)),f=a(n,r,Math.ceil(n.length/2));return d||f?(o=f?d&&d[4].length>f[4].length?d:f:d,e.length>t.length?(s=o[0],c=o[1],l=o[2],u=o[3]):(l=o[0],u=o[1],s=o[2],c=o[3]),[s,c,l,u,o[4]]):null},t.prototype.diff_cleanupSemantic=function(e){for(var n=!1,r=[],i=0,a=null,o=0,s=0,c=0,l=0,u=0;o<e.length;)e[o][0]==0?(r[i++]=o,s=l,c=u,u=l=0,a=e[o][1]):(e[o][0]==1?l+=e[o][1].length:u+=e[o][1].length,a&&a.length<=Math.max(s,c)&&a.length<=Math.max(l,u)&&(e.splice(r[i-1],0,new t.Diff(-1,a)),e[r[i-1]+1][0]=1,i--,o=--i>0?r[i-1]:-1,u=l=c=s=0,a=null,n=!0)),o++;for(n&&this.diff_cleanupMerge(e),this.diff_cleanupSemanticLossless(e),o=1;o<e.length;){if(e[o-1][0]==-1&&e[o][0]==1){var d=e[o-1][1],f=e[o][1],p=this.diff_commonOverlap_(d,f),m=this.diff_commonOverlap_(f,d);p>=m?(p>=d.length/2||p>=f.length/2)&&(e.splice(o,0,new t.Diff(0,f.substring(0,p))),e[o-1][1]=d.substring(0,d.length-p),e[o+1][1]=f.substring(p),o++):(m>=d.length/2||m>=f.length/2)&&(e.splice(o,0,new t.Diff(0,d.substring(0,m))),e[o-1][0]=1,e[o-1][1]=f.substring(0,f.length-m),e[o+1][0]=-1,e[o+1][1]=d.substring(m),o++),o++}o++}},t.prototype.diff_cleanupSemanticLossless=function(e){function n(e,n){if(!e||!n)return 6;var r=e.charAt(e.length-1),i=n.charAt(0),a=r.match(t.nonAlphaNumericRegex_),o=i.match(t.nonAlphaNumericRegex_),s=a&&r.match(t.whitespaceRegex_),c=o&&i.match(t.whitespaceRegex_),l=s&&r.match(t.linebreakRegex_),u=c&&i.match(t.linebreakRegex_),d=l&&e.match(t.blanklineEndRegex_),f=u&&n.match(t.blanklineStartRegex_);return d||f?5:l||u?4:a&&!s&&c?3:s||c?2:a||o?1:0}for(var r=1;r<e.length-1;){if(e[r-1][0]==0&&e[r+1][0]==0){var i=e[r-1][1],a=e[r][1],o=e[r+1][1],s=this.diff_commonSuffix(i,a);if(s){var c=a.substring(a.length-s);i=i.substring(0,i.length-s),a=c+a.substring(0,a.length-s),o=c+o}for(var l=i,u=a,d=o,f=n(i,a)+n(a,o);a.charAt(0)===o.charAt(0);){i+=a.charAt(0),a=a.substring(1)+o.charAt(0),o=o.substring(1);var p=n(i,a)+n(a,o);p>=f&&(f=p,l=i,u=a,d=o)}e[r-1][1]!=l&&(l?e[r-1][1]=l:(e.splice(r-1,1),r--),e[r][1]=u,d?e[r+1][1]=d:(e.splice(r+1,1),r--))}r++}},t.nonAlphaNumericRegex_=/[^a-zA-Z0-9]/,t.whitespaceRegex_=/\s/,t.linebreakRegex_=/[\r\n]/,t.blanklineEndRegex_=/\n\r?\n$/,t.blanklineStartRegex_=/^\r?\n\r?\n/,t.prototype.diff_cleanupEfficiency=function(e){for(var n=!1,r=[],i=0,a=null,o=0,s=!1,c=!1,l=!1,u=!1;o<e.length;)e[o][0]==0?(e[o][1].length<this.Diff_EditCost&&(l||u)?(r[i++]=o,s=l,c=u,a=e[o][1]):(i=0,a=null),l=u=!1):(e[o][0]==-1?u=!0:l=!0,a&&(s&&c&&l&&u||a.length<this.Diff_EditCost/2&&s+c+l+u==3)&&(e.splice(r[i-1],0,new t.Diff(-1,a)),e[r[i-1]+1][0]=1,i--,a=null,s&&c?(l=u=!0,i=0):(o=--i>0?r[i-1]:-1,l=u=!1),n=!0)),o++;n&&this.diff_cleanupMerge(e)},t.prototype.diff_cleanupMerge=function(e){e.push(new t.Diff(0,``));for(var n,r=0,i=0,a=0,o=``,s=``;r<e.length;)switch(e[r][0]){case 1:a++,s+=e[r][1],r++;break;case-1:i++,o+=e[r][1],r++;break;case 0:i+a>1?(i!==0&&a!==0&&((n=this.diff_commonPrefix(s,o))!==0&&(r-i-a>0&&e[r-i-a-1][0]==0?e[r-i-a-1][1]+=s.substring(0,n):(e.splice(0,0,new t.Diff(0,s.substring(0,n))),r++),s=s.substring(n),o=o.substring(n)),(n=this.diff_commonSuffix(s,o))!==0&&(e[r][1]=s.substring(s.length-n)+e[r][1],s=s.substring(0,s.length-n),o=o.substring(0,o.length-n))),r-=i+a,e.splice(r,i+a),o.length&&(e.splice(r,0,new t.Diff(-1,o)),r++),s.length&&(e.splice(r,0,new t.Diff(1,s)),r++),r++):r!==0&&e[r-1][0]==0?(e[r-1][1]+=e[r][1],e.splice(r,1)):r++,i=a=0,s=o=``}e[e.length-1][1]===``&&e.pop();var c=!1;for(r=1;r<e.length-1;)e[r-1][0]==0&&e[r+1][0]==0&&(e[r][1].substring(e[r][1].length-e[r-1][1].length)==e[r-1][1]?(e[r][1]=e[r-1][1]+e[r][1].substring(0,e[r][1].length-e[r-1][1].length),e[r+1][1]=e[r-1][1]+e[r+1][1],e.splice(r-1,1),c=!0):e[r][1].substring(0,e[r+1][1].length)==e[r+1][1]&&(e[r-1][1]+=e[r+1][1],e[r][1]=e[r][1].substring(e[r+1][1].length)+e[r+1][1],e.splice(r+1,1),c=!0)),r++;c&&this.diff_cleanupMerge(e)},t.prototype.diff_xIndex=function(e,t){var n,r=0,i=0,a=0,o=0;for(n=0;n<e.length&&(e[n][0]!==1&&(r+=e[n][1].length),e[n][0]!==-1&&(i+=e[n][1].length),!(r>t));n++)a=r,o=i;return e.length!=n&&e[n][0]===-1?o:o+(t-a)},t.prototype.diff_prettyHtml=function(e){for(var t=[],n=/&/g,r=/</g,i=/>/g,a=/\n/g,o=0;o<e.length;o++){var s=e[o][0],c=e[o][1].replace(n,`&amp;`).replace(r,`&lt;`).replace(i,`&gt;`).replace(a,`&para;<br>`);switch(s){case 1:t[o]=`<ins style="background:#e6ffe6;">`+c+`</ins>`;break;case-1:t[o]=`<del style="background:#ffe6e6;">`+c+`</del>`;break;case 0:t[o]=`<span>`+c+`</span>`}}return t.join(``)},t.prototype.diff_text1=function(e){for(var t=[],n=0;n<e.length;n++)e[n][0]!==1&&(t[n]=e[n][1]);return t.join(``)},t.prototype.diff_text2=function(e){for(var t=[],n=0;n<e.length;n++)e[n][0]!==-1&&(t[n]=e[n][1]);return t.join(``)},t.prototype.diff_levenshtein=function(e){for(var t=0,n=0,r=0,i=0;i<e.length;i++){var a=e[i][0],o=e[i][1];switch(a){case 1:n+=o.length;break;case-1:r+=o.length;break;case 0:t+=Math.max(n,r),r=n=0}}return t+=Math.max(n,r)},t.prototype.diff_toDelta=function(e){for(var t=[],n=0;n<e.length;n++)switch(e[n][0]){case 1:t[n]=`+`+encodeURI(e[n][1]);break;case-1:t[n]=`-`+e[n][1].length;break;case 0:t[n]=`=`+e[n][1].length}return t.join(`	`).replace(/%20/g,` `)},t.prototype.diff_fromDelta=function(e,n){for(var r=[],i=0,a=0,o=n.split(/\t/g),s=0;s<o.length;s++){var c=o[s].substring(1);switch(o[s].charAt(0)){case`+`:try{r[i++]=new t.Diff(1,decodeURI(c))}catch{throw Error(`Illegal escape in diff_fromDelta: `+c)}break;case`-`:case`=`:var l=parseInt(c,10);if(isNaN(l)||l<0)throw Error(`Invalid number in diff_fromDelta: `+c);var u=e.substring(a,a+=l);o[s].charAt(0)==`=`?r[i++]=new t.Diff(0,u):r[i++]=new t.Diff(-1,u);break;default:if(o[s])throw Error(`Invalid diff operation in diff_fromDelta: `+o[s])}}if(a!=e.length)throw Error(`Delta length (`+a+`) does not equal source text length (`+e.length+`).`);return r},t.prototype.match_main=function(e,t,n){if(e==null||t==null||n==null)throw Error(`Null input. (match_main)`);return n=Math.max(0,Math.min(n,e.length)),e==t?0:e.length?e.substring(n,n+t.length)==t?n:this.match_bitap_(e,t,n):-1},t.prototype.match_bitap_=function(e,t,n){if(t.length>this.Match_MaxBits)throw Error(`Pattern too long for this browser.`);var r=this.match_alphabet_(t),i=this;function a(e,r){var a=e/t.length,o=Math.abs(n-r);return i.Match_Distance?a+o/i.Match_Distance:o?1:a}var o=this.Match_Threshold,s=e.indexOf(t,n);s!=-1&&(o=Math.min(a(0,s),o),(s=e.lastIndexOf(t,n+t.length))!=-1&&(o=Math.min(a(0,s),o)));var c,l,u=1<<t.length-1;s=-1;for(var d,f=t.length+e.length,p=0;p<t.length;p++){for(c=0,l=f;c<l;)a(p,n+l)<=o?c=l:f=l,l=Math.floor((f-c)/2+c);f=l;var m=Math.max(1,n-l+1),h=Math.min(n+l,e.length)+t.length,g=Array(h+2);g[h+1]=(1<<p)-1;for(var _=h;_>=m;_--){var v=r[e.charAt(_-1)];if(g[_]=p===0?(g[_+1]<<1|1)&v:(g[_+1]<<1|1)&v|(d[_+1]|d[_])<<1|1|d[_+1],g[_]&u){var y=a(p,_-1);if(y<=o){if(o=y,!((s=_-1)>n))break;m=Math.max(1,2*n-s)}}}if(a(p+1,n)>o)break;d=g}return s},t.prototype.match_alphabet_=function(e){for(var t={},n=0;n<e.length;n++)t[e.charAt(n)]=0;for(n=0;n<e.length;n++)t[e.charAt(n)]|=1<<e.length-n-1;return t},t.prototype.patch_addContext_=function(e,n){if(n.length!=0){if(e.start2===null)throw Error(`patch not initialized`);for(var r=n.substring(e.start2,e.start2+e.length1),i=0;n.indexOf(r)!=n.lastIndexOf(r)&&r.length<this.Match_MaxBits-this.Patch_Margin-this.Patch_Margin;)i+=this.Patch_Margin,r=n.substring(e.start2-i,e.start2+e.length1+i);i+=this.Patch_Margin;var a=n.substring(e.start2-i,e.start2);a&&e.diffs.unshift(new t.Diff(0,a));var o=n.substring(e.start2+e.length1,e.start2+e.length1+i);o&&e.diffs.push(new t.Diff(0,o)),e.start1-=a.length,e.start2-=a.length,e.length1+=a.length+o.length,e.length2+=a.length+o.length}},t.prototype.patch_make=function(e,n,r){var i,a;if(typeof e==`string`&&typeof n==`string`&&r===void 0)i=e,(a=this.diff_main(i,n,!0)).length>2&&(this.diff_cleanupSemantic(a),this.diff_cleanupEfficiency(a));else if(e&&typeof e==`object`&&n===void 0&&r===void 0)a=e,i=this.diff_text1(a);else if(typeof e==`string`&&n&&typeof n==`object`&&r===void 0)i=e,a=n;else{if(typeof e!=`string`||typeof n!=`string`||!r||typeof r!=`object`)throw Error(`Unknown call format to patch_make.`);i=e,a=r}if(a.length===0)return[];for(var o=[],s=new t.patch_obj,c=0,l=0,u=0,d=i,f=i,p=0;p<a.length;p++){var m=a[p][0],h=a[p][1];switch(c||m===0||(s.start1=l,s.start2=u),m){case 1:s.diffs[c++]=a[p],s.length2+=h.length,f=f.substring(0,u)+h+f.substring(u);break;case-1:s.length1+=h.length,s.diffs[c++]=a[p],f=f.substring(0,u)+f.substring(u+h.length);break;case 0:h.length<=2*this.Patch_Margin&&c&&a.length!=p+1?(s.diffs[c++]=a[p],s.length1+=h.length,s.length2+=h.length):h.length>=2*this.Patch_Margin&&c&&(this.patch_addContext_(s,d),o.push(s),s=new t.patch_obj,c=0,d=f,l=u)}m!==1&&(l+=h.length),m!==-1&&(u+=h.length)}return c&&(this.patch_addContext_(s,d),o.push(s)),o},t.prototype.patch_deepCopy=function(e){for(var n=[],r=0;r<e.length;r++){var i=e[r],a=new t.patch_obj;a.diffs=[];for(var o=0;o<i.diffs.length;o++)a.diffs[o]=new t.Diff(i.diffs[o][0],i.diffs[o][1]);a.start1=i.start1,a.start2=i.start2,a.length1=i.length1,a.length2=i.length2,n[r]=a}return n},t.prototype.patch_apply=function(e,t){if(e.length==0)return[t,[]];e=this.patch_deepCopy(e);var n=this.patch_addPadding(e);t=n+t+n,this.patch_splitMax(e);for(var r=0,i=[],a=0;a<e.length;a++){var o,s,c=e[a].start2+r,l=this.diff_text1(e[a].diffs),u=-1;if(l.length>this.Match_MaxBits?(o=this.match_main(t,l.substring(0,this.Match_MaxBits),c))!=-1&&((u=this.match_main(t,l.substring(l.length-this.Match_MaxBits),c+l.length-this.Match_MaxBits))==-1||o>=u)&&(o=-1):o=this.match_main(t,l,c),o==-1)i[a]=!1,r-=e[a].length2-e[a].length1;else if(i[a]=!0,r=o-c,l==(s=u==-1?t.substring(o,o+l.length):t.substring(o,u+this.Match_MaxBits)))t=t.substring(0,o)+this.diff_text2(e[a].diffs)+t.substring(o+l.length);else{var d=this.diff_main(l,s,!1);if(l.length>this.Match_MaxBits&&this.diff_levenshtein(d)/l.length>this.Patch_DeleteThreshold)i[a]=!1;else{this.diff_cleanupSemanticLossless(d);for(var f,p=0,m=0;m<e[a].diffs.length;m++){var h=e[a].diffs[m];h[0]!==0&&(f=this.diff_xIndex(d,p)),h[0]===1?t=t.substring(0,o+f)+h[1]+t.substring(o+f):h[0]===-1&&(t=t.substring(0,o+f)+t.substring(o+this.diff_xIndex(d,p+h[1].length))),h[0]!==-1&&(p+=h[1].length)}}}}return[t=t.substring(n.length,t.length-n.length),i]},t.prototype.patch_addPadding=function(e){for(var n=this.Patch_Margin,r=``,i=1;i<=n;i++)r+=String.fromCharCode(i);for(i=0;i<e.length;i++)e[i].start1+=n,e[i].start2+=n;var a=e[0],o=a.diffs;if(o.length==0||o[0][0]!=0)o.unshift(new t.Diff(0,r)),a.start1-=n,a.start2-=n,a.length1+=n,a.length2+=n;else if(n>o[0][1].length){var s=n-o[0][1].length;o[0][1]=r.substring(o[0][1].length)+o[0][1],a.start1-=s,a.start2-=s,a.length1+=s,a.length2+=s}return(o=(a=e[e.length-1]).diffs).length==0||o[o.length-1][0]!=0?(o.push(new t.Diff(0,r)),a.length1+=n,a.length2+=n):n>o[o.length-1][1].length&&(s=n-o[o.length-1][1].length,o[o.length-1][1]+=r.substring(0,s),a.length1+=s,a.length2+=s),r},t.prototype.patch_splitMax=function(e){for(var n=this.Match_MaxBits,r=0;r<e.length;r++)if(!(e[r].length1<=n)){var i=e[r];e.splice(r--,1);for(var a=i.start1,o=i.start2,s=``;i.diffs.length!==0;){var c=new t.patch_obj,l=!0;for(c.start1=a-s.length,c.start2=o-s.length,s!==``&&(c.length1=c.length2=s.length,c.diffs.push(new t.Diff(0,s)));i.diffs.length!==0&&c.length1<n-this.Patch_Margin;){var u=i.diffs[0][0],d=i.diffs[0][1];u===1?(c.length2+=d.length,o+=d.length,c.diffs.push(i.diffs.shift()),l=!1):u===-1&&c.diffs.length==1&&c.diffs[0][0]==0&&d.length>2*n?(c.length1+=d.length,a+=d.length,l=!1,c.diffs.push(new t.Diff(u,d)),i.diffs.shift()):(d=d.substring(0,n-c.length1-this.Patch_Margin),c.length1+=d.length,a+=d.length,u===0?(c.length2+=d.length,o+=d.length):l=!1,c.diffs.push(new t.Diff(u,d)),d==i.diffs[0][1]?i.diffs.shift():i.diffs[0][1]=i.diffs[0][1].substring(d.length))}s=(s=this.diff_text2(c.diffs)).substring(s.length-this.Patch_Margin);var f=this.diff_text1(i.diffs).substring(0,this.Patch_Margin);f!==``&&(c.length1+=f.length,c.length2+=f.length,c.diffs.length!==0&&c.diffs[c.diffs.length-1][0]===0?c.diffs[c.diffs.length-1][1]+=f:c.diffs.push(new t.Diff(0,f))),l||e.splice(++r,0,c)}}},t.prototype.patch_toText=function(e){for(var t=[],n=0;n<e.length;n++)t[n]=e[n];return t.join(``)},t.prototype.patch_fromText=function(e){var n=[];if(!e)return n;for(var r=e.split(`
`),i=0,a=/^@@ -(\d+),?(\d*) \+(\d+),?(\d*) @@$/;i<r.length;){var o=r[i].match(a);if(!o)throw Error(`Invalid patch string: `+r[i]);var s=new t.patch_obj;for(n.push(s),s.start1=parseInt(o[1],10),o[2]===``?(s.start1--,s.length1=1):o[2]==`0`?s.length1=0:(s.start1--,s.length1=parseInt(o[2],10)),s.start2=parseInt(o[3],10),o[4]===``?(s.start2--,s.length2=1):o[4]==`0`?s.length2=0:(s.start2--,s.length2=parseInt(o[4],10)),i++;i<r.length;){var c=r[i].charAt(0);try{var l=decodeURI(r[i].substring(1))}catch{throw Error(`Illegal escape in patch_fromText: `+l)}if(c==`-`)s.diffs.push(new t.Diff(-1,l));else if(c==`+`)s.diffs.push(new t.Diff(1,l));else if(c==` `)s.diffs.push(new t.Diff(0,l));else{if(c==`@`)break;if(c!==``)throw Error(`Invalid patch mode "`+c+`" in: `+l)}i++}}return n},(t.patch_obj=function(){this.diffs=[],this.start1=null,this.start2=null,this.length1=0,this.length2=0}).prototype.toString=function(){for(var e,t=[`@@ -`+(this.length1===0?this.start1+`,0`:this.length1==1?this.start1+1:this.start1+1+`,`+this.length1)+` +`+(this.length2===0?this.start2+`,0`:this.length2==1?this.start2+1:this.start2+1+`,`+this.length2)+` @@
`],n=0;n<this.diffs.length;n++){switch(this.diffs[n][0]){case 1:e=`+`;break;case-1:e=`-`;break;case 0:e=` `}t[n+1]=e+encodeURI(this.diffs[n][1])+`
`}return t.join(``).replace(/%20/g,` `)},e.exports=t,e.exports.diff_match_patch=t,e.exports.DIFF_DELETE=-1,e.exports.DIFF_INSERT=1,e.exports.DIFF_EQUAL=0}));lZ.DIFF_EQUAL,lZ.DIFF_DELETE,lZ.DIFF_INSERT;var uZ=1e3,dZ=20,fZ=f.memo(function(e){let{t}=L(),{path:n,oldPath:r,change:i,additions:a,deletions:o}=e.file,s=(a??0)+(o??0),[c,l]=f.useState(s<=uZ),u=f.useRef(null),d=function(e){let[t,n]=f.useState(!1);return f.useEffect(()=>{if(t||!e.current)return;let r=new IntersectionObserver(e=>{e.some(e=>e.isIntersecting)&&n(!0)},{root:e.current.closest(`.fill`),rootMargin:`600px`});return r.observe(e.current),()=>{r.disconnect()}},[e,t]),t}(u);return _.jsxs(`details`,{ref:u,className:`file-diff`,open:c,onToggle:e=>{l(e.currentTarget.open)},children:[_.jsxs(`summary`,{children:[_.jsx(`code`,{children:r?`${r} → ${n}`:n}),_.jsx(`small`,{children:t(`code.${i}`)}),a!==null&&o!==null&&_.jsx(iA,{additions:a,deletions:o})]}),c&&(d?_.jsx(pZ,{...e}):_.jsx(`div`,{style:{height:(s+6)*dZ}}))]})});function pZ({file:e,patch:t,comments:n,edit:r}){let{t:i}=L(),a=e.additions===null,o=f.useMemo(()=>t&&!a?function(e){var t=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},n=function(e){if(e.startsWith(`diff --git`))return e;var t=e.indexOf(`
`),n=e.indexOf(`
`,t+1),r=e.slice(0,t),i=e.slice(t+1,n),a=r.split(` `).slice(1,-3).join(` `),o=i.split(` `).slice(1,-3).join(` `);return[`diff --git a/${a} b/${o}`,`index 1111111..2222222 100644`,`--- a/${a}`,`+++ b/${o}`,e.slice(n+1)].join(`
`)}(e.trimStart());return tW.parse(n).map((function(e){return function(e,t){var n=e.hunks.map((function(e){return function(e,t){var n=t.nearbySequences===`zip`?function(e){return vU(e.reduce((function(e,t,n){var r=vU(e,3),i=r[0],a=r[1],o=r[2];return a?nW(t)&&o>=0?(i.splice(o+1,0,t),[i,t,o+2]):(i.push(t),[i,t,rW(t)&&rW(a)?o:n]):(i.push(t),[i,t,rW(t)?n:-1])}),[[],null,-1]),1)[0]}(e.changes):e.changes;return hU(hU({},e),{},{isPlain:!1,changes:n})}(e,t)}));return hU(hU({},e),{},{hunks:n})}(e,t)}))}(t).flatMap(e=>e.hunks):[],[t,a]),[,s,c]=/^.*\nold mode (\d+)\nnew mode (\d+)/.exec(t??``)??[],l=t=>({path:e.path,line:t.type===`normal`?t.newLineNumber:t.lineNumber,isRemoved:t.type===`delete`,code:t.content,text:``}),u=o.flatMap(e=>e.changes).flatMap(e=>{let t=n.get(pU(l(e)));return t?[[tX(e),_.jsx(mZ,{comment:t,edit:r})]]:[]});return _.jsxs(_.Fragment,{children:[s&&_.jsx(`p`,{className:`muted padded`,children:i(`code.mode`,{oldMode:s,newMode:c})}),a&&_.jsx(`p`,{className:`muted padded`,children:i(`code.binary`)}),!a&&t===void 0&&_.jsx(`p`,{className:`muted padded`,children:i(`code.tooLarge`)}),_.jsx(cZ,{viewType:`unified`,diffType:`modify`,hunks:o,widgets:Object.fromEntries(u),renderGutter:({change:e,side:t,renderDefault:a})=>{let o=l(e);return t===`old`===o.isRemoved?_.jsx(`button`,{type:`button`,"aria-label":i(o.isRemoved?`code.commentOnRemoved`:`code.commentOn`,{line:o.line}),onClick:()=>{n.has(pU(o))||r(o,``)},children:a()}):a()},children:e=>e.map(e=>_.jsx(iZ,{hunk:e},e.content))})]})}function mZ({comment:e,edit:t}){let{t:n}=L();return _.jsxs(`div`,{className:`composer padded`,children:[_.jsx(`textarea`,{"aria-label":n(`code.comment`),autoFocus:!e.text,rows:2,value:e.text,onChange:n=>{t(e,n.target.value)}}),_.jsx(`button`,{type:`button`,onClick:()=>{t(e,null)},children:n(`code.discard`)})]})}function hZ({diff:e},t){let{data:n,error:r,refetch:i}=Et({queryKey:[`patches`,e?.sha256],async queryFn({signal:n}){if(!e)return[];let r=function(e){let t=(e=``)=>e.slice(0,e.indexOf(`
`)),n=[];for(let r of e.split(/(?<=\n)(?=diff --git )/)){let e=t(r)===t(n.at(-1));n.push(e?`${n.pop()??``}${r}`:r)}return n}(await p4(e.url,t,16777216,n));return e.size>16777216?r.slice(0,-1):r},staleTime:`static`});return{data:n,error:r,retry:()=>void i()}}var gZ=[`conversation`,`turn`],_Z=new Map;function vZ({changes:e,session:t}){let{t:n}=L(),[r,i]=wk(`span`),a=gZ.find(e=>e===r)??`conversation`,[o,s]=function(e){let[t,n]=f.useState(fU.get(e)??new Map);return[t,f.useCallback((t,r)=>{let i=new Map(fU.get(e));r===null?i.delete(pU(t)):i.set(pU(t),{...t,text:r}),fU.set(e,i),n(i)},[e])]}(e.runId),c=e[a],l=async()=>(await f1(ru,{id:e.runId})).run?.changes?.[a].diff?.url;return _.jsxs(`div`,{className:`column`,children:[_.jsxs(`div`,{className:`row`,children:[_.jsx(`div`,{className:`segments`,role:`group`,"aria-label":n(`code.spans`),children:gZ.map(e=>_.jsx(`button`,{"aria-pressed":a===e,onClick:()=>{i(e)},children:n(`code.${e}`)},e))}),n(`code.changedFiles`,{files:c.fileCount}),_.jsx(iA,{...c}),_.jsx(`span`,{className:`grow`}),c.diff&&_.jsx(_4,{url:c.diff.url,freshUrl:l})]}),_.jsxs(`code`,{className:`muted`,children:[`baton fetch `,e.runId]}),e.problem&&_.jsx(`p`,{className:`notice`,lang:`en`,children:e.problem}),!e.final&&_.jsxs(`p`,{className:`notice`,children:[n(`code.notFinal`),` `,_.jsx(w2,{at:e.savedAt})]}),_.jsx(yZ,{delta:c,freshUrl:l,comments:o,edit:s},a),t&&_.jsx(bZ,{session:t,comments:o,edit:s})]})}function yZ({delta:e,freshUrl:t,comments:n,edit:r}){let{t:i}=L(),{commits:a,commitCount:o,files:s,fileCount:c}=e,l=new Set([...n.values()].map(({path:e})=>e));return _.jsxs(`div`,{className:`panel fill`,tabIndex:0,children:[a.length>0&&_.jsxs(`details`,{className:`padded`,children:[_.jsx(`summary`,{children:i(`code.commits`,{commits:o})}),a.map(({hash:e,subject:t})=>_.jsxs(`p`,{children:[_.jsx(`code`,{children:e.slice(0,12)}),` `,t]},e))]}),!c&&_.jsx(o4,{children:i(`code.none`)}),_.jsx(z,{reading:hZ(e,t),children:e=>s.map((t,i)=>_.jsx(fZ,{file:t,patch:e[i],comments:l.has(t.path)?n:_Z,edit:r},t.path))}),c>s.length&&_.jsx(`p`,{className:`notice`,children:i(`code.moreFiles`,{files:s.length})})]})}function bZ({session:e,comments:t,edit:n}){let{t:r}=L(),{leaveFor:i}=Ck(),a=oA(Ed),o=[...t.values()].filter(({text:e})=>e.trim());return _.jsxs(_.Fragment,{children:[a.error&&_.jsx(s4,{error:a.error}),_.jsxs(`div`,{className:`row`,children:[_.jsx(`small`,{className:`grow`,children:r(`code.hint`)}),_.jsx(`button`,{className:`primary`,disabled:!o.length,"aria-busy":a.isPending,onClick:()=>{let s=function(e,t,n){return[e,...n.toSorted((e,t)=>e.path.localeCompare(t.path)||e.line-t.line).map(({path:e,line:n,isRemoved:r,code:i,text:a})=>`${e}:${String(n)}${r?` (${t})`:``}

    ${i.trim().slice(0,200)}

${a.trim()}`)].join(`

`)}(r(`code.briefHeading`),r(`code.removedLine`),o);a.send({target:{sessionId:e},brief:s},({delegation:e})=>{for(let e of t.values())n(e,null);e&&i(iR(e))})},children:r(`code.send`,{comments:o.length})})]})]})}var xZ=[`MEMBER`,`VIEWER`,`ADMIN`],SZ=[`INVITATION`,`SIGN_IN`,`KEY`,`CHAT_LINK`];function CZ({title:e,input:t,children:n}){let{t:r,i18n:i}=L(),a=oA(od,{isKeyed:!1}),[o,s]=f.useState(),c=new Date(o?.pass?.expiresAt??0).toLocaleString(i.language);return _.jsx(tA,{title:e,children:o?.link?_.jsx($,{label:r(`team.link`),hint:r(`team.linkHint`,{time:c}),children:_.jsx(TR,{value:o.link})}):_.jsx(CR,{action:r(`team.makeLink`),writing:a,onSubmit:e=>{a.send(t(e),s)},children:n})})}var wZ=[`STATUS`,`QUESTION`,`TIMELINE_ENTRY`,`BATCH_ENDED`,`ARCHIVE`,`BUDGET`];function TZ({value:e}){let{t}=L();return _.jsx($,{label:t(`webhook.secret`),hint:t(`webhook.secretHint`),children:_.jsx(TR,{value:e})})}function EZ({name:e,value:t,label:n,isChecked:r}){return _.jsxs(`label`,{className:`check`,children:[_.jsx(`input`,{type:`checkbox`,name:e,value:t,defaultChecked:r}),n]})}function eQ({id:e,brief:t,turn:n}){return n?.messages?.findLast(({delegation:t})=>t.id===e)?.text??t??``}var tQ={delegate:function(){let{t:e}=L(),{leaveFor:t}=Ck(),[n]=wk(`agent`),r=oA(Ed),i=_V();return _.jsx(tA,{title:e(`work.delegateTitle`),children:_.jsxs(CR,{action:e(`work.delegate`),writing:{...r,isPending:r.isPending||!i.ids},onSubmit:(e,n)=>{if(!i.ids)return;let a={target:{agent:e(`agent`).trim()},brief:e(`brief`),title:e(`title`).trim()||null,caseName:e(`case`).trim()||null,ref:e(`ref`).trim()||null,attachments:i.ids,visibility:nz(n),...rV(e)};r.send(a,({delegation:e})=>{e&&t(iR(e))})},children:[_.jsx(Sz,{name:`agent`,label:e(`term.agent`),initial:n??``}),_.jsx($,{label:e(`term.brief`),children:_.jsx(`textarea`,{name:`brief`,rows:6,required:!0,...i.handlers})}),_.jsxs(`div`,{className:`row`,...i.handlers,children:[_.jsx(vV,{...i}),_.jsx(`small`,{children:e(`attach.hint`)}),_.jsx(yV,{...i})]}),_.jsxs(`div`,{className:`pair`,children:[_.jsx($,{label:e(`term.title`),hint:e(`form.optional`),children:_.jsx(`input`,{name:`title`})}),_.jsx($,{label:e(`term.case`),hint:e(`work.caseHint`),children:_.jsx(`input`,{name:`case`})})]}),_.jsx(ez,{}),_.jsx(nV,{}),_.jsx(ER,{})]})})},worker:function({id:e}){let{t}=L(),{leaveFor:n}=Ck(),r=oA(Ed);return _.jsx(tA,{title:t(`worker.start`),children:_.jsxs(CR,{action:t(`work.delegate`),writing:r,onSubmit:t=>{let i={target:{agent:t(`agent`).trim()},brief:t(`brief`)};r.send({...i,visibility:`INTERNAL`,originSessionId:e},({delegation:e})=>{e&&n(iR(e))})},children:[_.jsx(`p`,{children:t(`worker.startEffect`)}),_.jsx(Sz,{name:`agent`,label:t(`term.agent`)}),_.jsx($,{label:t(`term.brief`),children:_.jsx(`textarea`,{name:`brief`,rows:6,required:!0})})]})})},stop:function({id:e}){let{t}=L(),{closeTop:n}=Ck(),r=e.startsWith(`trn_`),i=oA(r?nf:tf),[a,o]=f.useState(!1);return _.jsx(tA,{title:t(r?`stop.turnTitle`:`stop.title`),children:_.jsxs(CR,{action:t(`action.stop`),isDestructive:!0,writing:i,onSubmit:()=>{i.send({id:e},({outcome:e})=>{e===`NOT_OWNED`?o(!0):n()})},children:[_.jsx(`p`,{children:t(r?`stop.turnEffect`:`stop.effect`)}),a&&_.jsx(`p`,{className:`notice`,role:`alert`,children:t(`stop.notOwned`)})]})})},correct:function({id:e}){let{t}=L(),{leaveFor:n}=Ck(),r=oA(rf);return _.jsx(tA,{title:t(`work.correctTitle`),children:_.jsx(z,{reading:l0(xd,{id:e}),children:({delegation:i})=>i?_.jsxs(CR,{action:t(`work.correct`),writing:r,onSubmit:t=>{let a=t(`agent`).trim(),o=a&&a!==i.agent?{agent:a}:null,s=t(`brief`)===eQ(i)?null:t(`brief`);r.send({id:e,target:o,brief:s},({delegation:e})=>{e&&n(iR(e))})},children:[_.jsx(`p`,{children:t(`work.correctEffect`)}),_.jsx($,{label:t(`term.brief`),hint:eQ(i)?void 0:t(`work.resumeHint`),children:_.jsx(`textarea`,{name:`brief`,rows:6,autoFocus:!0,defaultValue:eQ(i)})}),_.jsx(Sz,{name:`agent`,label:t(`term.agent`),hint:t(`work.otherAgentHint`),initial:i.agent??``,isOptional:!0})]}):_.jsx(c4,{})})})},resume:function({id:e}){let{t}=L(),{closeTop:n}=Ck(),r=oA(af);return _.jsx(tA,{title:t(`work.resumeTitle`),children:_.jsx(CR,{action:t(`work.resume`),writing:r,onSubmit:t=>{r.send({id:e,brief:t(`brief`).trim()?t(`brief`):null},n)},children:_.jsx($,{label:t(`term.brief`),hint:t(`work.resumeHint`),children:_.jsx(`textarea`,{name:`brief`,rows:4})})})})},prioritize:function({id:e}){let{t}=L(),{closeTop:n}=Ck(),r=oA(of,{isKeyed:!1});return _.jsx(tA,{title:t(`terms.prioritize`),children:_.jsx(CR,{action:t(`terms.save`),writing:r,onSubmit:t=>{r.send({id:e,priority:Number(t(`priority`))},n)},children:_.jsx($,{label:t(`terms.priority`),hint:t(`terms.priorityHint`),children:_.jsx(`input`,{name:`priority`,type:`number`,required:!0})})})})},budget:function({id:e}){let{t}=L();return _.jsx(tA,{title:t(`budget.set`),children:_.jsx(z,{reading:l0(eu,{}),children:({budgets:t})=>_.jsx(uB,{old:t.find(t=>t.id===e)})})})},run:function({id:e}){let{t}=L(),n=f0(vu,e,e=>e.run),r=n.data,i=r?`${rR(r.delegation,t)} · ${t(`run.attempt`,{number:r.attempt})}`:t(`run.title`);return _.jsx(tA,{title:i,isWide:!0,children:_.jsx(z,{reading:n,children:e=>_.jsx(oz,{run:e,scope:`run-`})})})},file:function({id:e}){let t=l0(Cu,{id:e}),n=t.data?.node,r=n?.__typename===`Artifact`?n:void 0;return _.jsx(gR,{reading:t,file:r,freshUrl:u4(e)})},attachment:function({id:e}){let t=e.lastIndexOf(`-`),n={id:e.slice(0,t)},r=n=>n?.node?.__typename===`Message`?n.node.attachments[Number(e.slice(t+1))]:void 0,i=async()=>r(await f1(wu,n))?.url,a=l0(wu,n);return _.jsx(gR,{reading:a,file:r(a.data),freshUrl:i})},changes:function({id:e}){let{t}=L();return _.jsx(tA,{title:t(`code.title`),isWide:!0,children:_.jsx(z,{reading:l0(ru,{id:e}),children:({run:e})=>e?.changes&&e.session?_.jsx(vZ,{changes:e.changes,session:e.session.actions.includes(`DELEGATE`)?e.session.id:void 0}):_.jsx(c4,{})})})},collaborate:function(){let{t:e}=L(),{leaveFor:t}=Ck(),n=oA(uu);return _.jsx(tA,{title:e(`collaboration.new`),children:_.jsxs(CR,{action:e(`collaboration.create`),writing:n,onSubmit:(e,r)=>{let i={title:e(`title`),implementer:e(`implementer`).trim(),reviewer:e(`reviewer`).trim()||null,visibility:nz(r)};n.send(i,({collaboration:e})=>{e&&t(`/collaborations/${e.id}`)})},children:[_.jsx($,{label:e(`term.title`),children:_.jsx(`input`,{name:`title`,required:!0})}),_.jsx(Sz,{name:`implementer`,label:e(`party.IMPLEMENTER`)}),_.jsx(Sz,{name:`reviewer`,label:e(`party.REVIEWER`),hint:e(`collaboration.reviewerHint`),isOptional:!0}),_.jsx(ER,{})]})})},dispatch:function({id:e}){let{t}=L();return _.jsx(tA,{title:t(`collaboration.dispatch`),children:_.jsx(z,{reading:f0(ou,e,e=>e.collaboration),children:e=>_.jsx(uU,{collaboration:e})})})},verdict:function({id:e}){let{t}=L(),{closeTop:n}=Ck(),r=oA(fu,{isKeyed:!1});return _.jsx(tA,{title:t(`collaboration.verdict`),children:_.jsxs(CR,{action:t(`session.send`),writing:r,onSubmit:t=>{let i=t(`status`),a={summary:t(`summary`),findings:t(`findings`)};r.send({roundId:e,status:i,...a},n)},children:[_.jsx(`div`,{className:`row`,role:`radiogroup`,"aria-label":t(`collaboration.verdict`),children:dU.map(e=>_.jsxs(`label`,{className:`check`,children:[_.jsx(`input`,{type:`radio`,name:`status`,value:e,required:!0}),t(`status.${e}`)]},e))}),_.jsx($,{label:t(`collaboration.findings`),hint:t(`collaboration.findingsHint`),children:_.jsx(`textarea`,{name:`findings`,rows:6})}),_.jsx($,{label:t(`run.summary`),hint:t(`collaboration.summaryHint`),children:_.jsx(`input`,{name:`summary`})})]})})},reset:function({id:e}){let{t}=L(),{closeTop:n}=Ck(),r=oA(pu);return _.jsx(tA,{title:t(`collaboration.resetTitle`),children:_.jsx(CR,{action:t(`collaboration.reset`),isDestructive:!0,writing:r,onSubmit:()=>{r.send({id:e},n)},children:_.jsxs(`p`,{children:[t(`collaboration.resetEffect`),` `,t(`collaboration.stopsNothing`)]})})})},rerun:function({id:e}){let{t}=L(),{leaveFor:n}=Ck(),r=oA(hl);return _.jsx(tA,{title:t(`archive.rerunTitle`),children:_.jsx(CR,{action:t(`archive.rerun`),writing:r,onSubmit:()=>{r.send({id:e},({delegation:e})=>{e&&n(iR(e))})},children:_.jsx(`p`,{children:t(`archive.rerunEffect`)})})})},delete:function({id:e}){let{t}=L(),{leaveFor:n}=Ck(),r=oA(gl);return _.jsx(tA,{title:t(`archive.deleteTitle`),children:_.jsx(CR,{action:t(`archive.delete`),isDestructive:!0,writing:r,onSubmit:()=>{r.send({id:e},()=>{n(`/archives`)})},children:_.jsx(`p`,{children:t(`archive.deleteEffect`)})})})},batch:function(){let{t:e}=L(),{leaveFor:t}=Ck(),[n,r]=f.useState([]),[i,a]=f.useState([]),[o,s]=f.useState(!1),c=n[0]?.visibility??(o?`PRIVATE`:`WORKSPACE`),l=en({mutationFn:()=>Promise.all(n.map(sU))}),u=oA(wl),d=(e,n)=>{if(l.isPending||u.isPending)return;let r=i.map(String).map(t=>({caseName:e(`name${t}`).trim(),brief:e(`brief${t}`),expectedRoles:n.getAll(`roles${t}`)})),a={agent:e(`agent`).trim(),title:e(`title`).trim()||null,repeats:Number(e(`repeats`)),concurrency:Number(e(`concurrency`)),ref:e(`ref`).trim()||null,visibility:c,...rV(e)};l.mutate(void 0,{onSuccess:e=>{u.send({...a,items:[...e,...r]},({batch:e})=>{e&&t(`/batches/${e.id}`)})}})},p={isPending:l.isPending||u.isPending,error:l.error??u.error};return _.jsx(tA,{title:e(`batch.new`),children:_.jsxs(CR,{action:e(`batch.start`),writing:p,onSubmit:d,children:[_.jsxs(`div`,{className:`pair`,children:[_.jsx(Sz,{name:`agent`,label:e(`term.agent`)}),_.jsx($,{label:e(`term.title`),hint:e(`form.optional`),children:_.jsx(`input`,{name:`title`})})]}),_.jsxs(`fieldset`,{className:`stack tight`,children:[_.jsx(`legend`,{children:e(`batch.cases`)}),_.jsx(`small`,{children:e(`batch.casesHint`)}),_.jsx(cU,{chosen:n,choose:r,isPrivateOnly:o}),i.map(e=>_.jsx(lU,{row:String(e),remove:()=>{a(i.filter(t=>t!==e))}},e)),_.jsxs(`button`,{type:`button`,className:`link`,onClick:()=>{a([...i,(i.at(-1)??0)+1])},children:[_.jsx(gy,{}),e(`batch.addCase`)]})]}),_.jsxs(`div`,{className:`pair`,children:[_.jsx($,{label:e(`batch.concurrency`),hint:e(`batch.concurrencyHint`),children:_.jsx(`input`,{name:`concurrency`,type:`number`,min:1,defaultValue:2,required:!0})}),_.jsx($,{label:e(`batch.repeats`),hint:e(`batch.repeatsHint`),children:_.jsx(`input`,{name:`repeats`,type:`number`,min:1,defaultValue:1,required:!0})}),_.jsx(ez,{})]}),_.jsx(nV,{}),_.jsxs(`label`,{className:`check`,children:[_.jsx(`input`,{type:`checkbox`,checked:c===`PRIVATE`,disabled:n.length>0,onChange:({target:e})=>{s(e.checked)}}),e(`form.private`)]})]})})},"stop-batch":function({id:e}){let{t}=L(),{closeTop:n}=Ck(),r=oA(Tl);return _.jsx(tA,{title:t(`batch.stopTitle`),children:_.jsx(CR,{action:t(`action.stop`),isDestructive:!0,writing:r,onSubmit:()=>{r.send({id:e},n)},children:_.jsx(`p`,{children:t(`batch.stopEffect`)})})})},compare:function({id:e}){let{t}=L(),n=u0(xl,{},e=>e.batches),r=n.data?.filter(t=>t.id!==e);return _.jsx(tA,{title:t(`comparison.choose`),children:_.jsx(l4,{paged:{...n,data:r},empty:t(`comparison.noOther`),children:n=>_.jsx(`ul`,{className:`stack tight`,children:n.map(n=>_.jsxs(`li`,{className:`row nowrap`,children:[_.jsx(j,{className:`clip`,to:`/batches/${e}/compare/${n.id}`,replace:!0,children:dz(n,t)}),_.jsx(`small`,{className:`clip grow`,children:n.agent}),_.jsx(w2,{at:n.createdAt})]},n.id))})})})},judge:function({id:e}){let{t}=L(),{subject:n}=SR(),{closeTop:r}=Ck(),i=oA(Eu,{isKeyed:!1});return _.jsx(tA,{title:t(`verdict.give`),children:_.jsx(z,{reading:l0(Tu,{id:e}),children:({run:a})=>(n=>_.jsxs(CR,{action:t(`terms.save`),writing:i,onSubmit:t=>{let n={passed:t(`choice`)===`pass`,note:t(`note`)};i.send({id:e,...t(`choice`)===`withdraw`?{}:n},r)},children:[_.jsxs(`fieldset`,{children:[_.jsx(`legend`,{children:t(`verdict.about`)}),[`pass`,`fail`,`withdraw`].slice(0,n?3:2).map(e=>_.jsxs(`label`,{className:`check`,children:[_.jsx(`input`,{type:`radio`,name:`choice`,value:e,defaultChecked:n&&e===(n.passed?`pass`:`fail`),required:!0}),t(`verdict.${e}`)]},e))]}),_.jsx($,{label:t(`verdict.note`),hint:t(`form.optional`),children:_.jsx(`textarea`,{name:`note`,rows:3,defaultValue:n?.note??``})})]}))(a?.verdicts.find(({author:e})=>e===n))})})},invite:function(){let{t:e}=L();return _.jsxs(CZ,{title:e(`team.invite`),input:e=>({subject:e(`name`).trim(),roles:[e(`role`)]}),children:[_.jsx($,{label:e(`team.name`),hint:e(`team.nameHint`),children:_.jsx(`input`,{name:`name`,required:!0,autoFocus:!0,autoComplete:`off`})}),_.jsx($,{label:e(`team.roles`),children:_.jsx(`select`,{name:`role`,children:xZ.map(t=>_.jsx(`option`,{value:t,children:e(`team.role.${t}`)},t))})})]})},device:function(){let{t:e}=L();return _.jsx(CZ,{title:e(`account.addDevice`),input:()=>({}),children:_.jsx(`p`,{children:e(`account.addDeviceHint`)})})},"revoke-pass":function({id:e}){let{t}=L(),{closeTop:n}=Ck(),[r,i=``]=e.split(`.`),a=SZ.find(e=>e===r)??`SIGN_IN`,o=oA(sd,{isKeyed:!1});return _.jsx(tA,{title:t(`team.end.${a}`),children:_.jsx(z,{reading:lH(a),children:e=>{let r=e.find(e=>e.id===i);return r?_.jsx(CR,{action:t(`team.end.${a}`),isDestructive:!0,writing:o,onSubmit:()=>{o.send({id:i},n)},children:_.jsx(`p`,{children:t(`team.effect.${a}`,{name:r.device??r.subject})})}):_.jsx(c4,{})}})})},"revoke-person":function({id:e}){let{t}=L(),{closeTop:n}=Ck(),r=oA(cd);return _.jsx(tA,{title:t(`team.revokeTitle`,{name:sA(e)}),children:_.jsx(CR,{action:t(`team.revoke`),isDestructive:!0,writing:r,onSubmit:()=>{r.send({subject:e},n)},children:_.jsx(`p`,{children:t(`team.revokeEffect`)})})})},webhook:function(){let{t:e}=L(),t=oA(md,{isKeyed:!1}),[n,r]=f.useState();return _.jsx(tA,{title:e(`webhook.add`),children:n?.secret?_.jsx(TZ,{value:n.secret}):_.jsxs(CR,{action:e(`webhook.add`),writing:t,onSubmit:(e,n)=>{let i=n.getAll(`status`),a={url:e(`url`).trim(),events:n.getAll(`event`),statuses:i.length?i:null,agent:e(`agent`).trim()||null,onlyOwn:n.has(`onlyOwn`),withContent:n.has(`withContent`)};t.send(a,r)},children:[_.jsx($,{label:e(`webhook.url`),hint:e(`webhook.urlHint`),children:_.jsx(`input`,{name:`url`,type:`url`,required:!0,autoFocus:!0,autoComplete:`off`})}),_.jsxs(`fieldset`,{className:`row`,children:[_.jsx(`legend`,{children:e(`webhook.events`)}),wZ.map(t=>_.jsx(EZ,{name:`event`,value:t,label:e(`webhook.event.${t}`),isChecked:!0},t))]}),_.jsxs(`fieldset`,{className:`row`,children:[_.jsx(`legend`,{children:e(`webhook.statuses`)}),eR.map(t=>_.jsx(EZ,{name:`status`,value:t,label:e(`status.${t}`)},t))]}),_.jsx($,{label:e(`term.agent`),children:_.jsx(`input`,{name:`agent`,placeholder:e(`work.anyAgent`),autoComplete:`off`})}),_.jsx(EZ,{name:`onlyOwn`,label:e(`webhook.onlyOwn`)}),_.jsx(EZ,{name:`withContent`,label:e(`webhook.withContent`)})]})})},"rotate-secret":function({id:e}){let{t}=L(),n=oA(hd,{isKeyed:!1}),[r,i]=f.useState();return _.jsx(tA,{title:t(`webhook.rotate`),children:r?.secret?_.jsx(TZ,{value:r.secret}):_.jsx(CR,{action:t(`webhook.rotate`),writing:n,onSubmit:()=>{n.send({id:e},i)},children:_.jsx(`p`,{children:t(`webhook.rotateEffect`)})})})},"delete-webhook":function({id:e}){let{t}=L(),{leaveFor:n}=Ck(),r=oA(vd,{isKeyed:!1});return _.jsx(tA,{title:t(`webhook.delete`),children:_.jsx(CR,{action:t(`webhook.delete`),isDestructive:!0,writing:r,onSubmit:()=>{r.send({id:e},()=>{n(`/account`)})},children:_.jsx(`p`,{children:t(`webhook.deleteEffect`)})})})}};function nQ(){return Ck().stack.reduceRight((e,{kind:t,id:n})=>{let r=tQ[t];return _.jsx(eA.Provider,{value:e,children:_.jsx(r,{id:n})},`${t} ${n}`)},null)}var rQ={query:_l,pageOf:e=>e.delegations,subscription:vl,timeOf:e=>e.createdAt};function iQ(){let{t:e}=L(),{data:t,loadMore:n}=f3(rQ,{}),r=t?.length??0;f.useEffect(()=>{r<99&&n?.()},[r,n]);let i=n||r>99?`99+`:r?String(r):null;f.useEffect(()=>{let e=document.querySelector(`link[rel=icon]`);if(!i||!e)return;let t=e.href;return e.href=`/waiting.svg`,v4.set(`(${i}) `),()=>{e.href=t,v4.set(``)}},[i]);let a=e(`attention.waiting`,{shown:i});return i&&_.jsxs(j,{className:`mark asking waiting`,to:`/?view=waiting`,"aria-label":a,title:a,children:[_.jsx(av,{}),i]})}var aQ={shell:{skip:`跳到正文`,sections:`栏目`,work:`任务`,collaborations:`协作`,archive:`归档`,batches:`批次`,budgets:`预算`,usage:`用量`,team:`团队`,language:`语言`,light:`使用浅色主题`,dark:`使用深色主题`,signOut:`退出登录`,lost:`连接已断开，正在重连。恢复后内容会自动补齐。`},signIn:{welcome:`登录后即可查看和管理智能体的任务。`,token:`链接或令牌`,hint:`请向管理员索取邀请链接。在服务器上运行以下命令即可登录：`,providerHint:`身份提供方签发的访问令牌，或在服务器上生成的链接。`,withProvider:`通过 {{provider}} 登录`,otherwise:`使用链接或令牌`,action:`登录`,replace:`此浏览器已经登录。要用掉这个链接，并替换当前的登录吗？`,ended:`登录已失效`,again:`重新登录即可从当前位置继续，已输入的内容会保留。`},account:{title:`我的账户`,workspace:`工作区`,devices:`我的设备`,device:`设备`,thisDevice:`当前设备`,addDevice:`添加设备`,addDeviceHint:`此链接可让另一个浏览器或命令行以你的身份登录，请勿交给他人。`,shared:`你已以 {{subject}} 的身份登录。另有设备也以此身份登录，它们可以读取你的私密任务。`},team:{tab:{people:`人员`,invitations:`邀请`,keys:`密钥`,workers:`工作进程`,audit:`审计`},role:{VIEWER:`查看者`,MEMBER:`成员`,ADMIN:`管理员`,AGENT:`智能体`,CHANNEL:`渠道`},name:`名称`,roles:`角色`,lastSeen:`最近活动`,lastUsed:`最近使用`,revoked:`最近撤销`,invitedBy:`邀请人`,expires:`有效期至`,time:`时间`,what:`操作`,actor:`操作人`,target:`对象`,invite:`邀请`,nameHint:`已在使用的名称只能在服务器上邀请。`,makeLink:`生成链接`,link:`链接`,linkHint:`仅可使用一次，有效期至 {{time}}，且不会再次显示。请在浏览器中打开，或传给：baton login`,revoke:`撤销`,revokeTitle:`撤销 {{name}} 的访问权限？`,revokeEffect:`其所有登录、密钥和令牌将立即失效，已委派的任务会继续。如果对方通过身份提供方登录，请先在那里将其停用，否则仍可再次登录。`,nobody:`还没有人使用过此工作区。`,noRecords:`暂无记录。`,none:{INVITATION:`没有待使用的邀请。`,SIGN_IN:`没有通过链接登录的设备。`,KEY:`还没有密钥。请在服务器上运行：baton key create`,CHAT_LINK:`还没有关联任何聊天用户。给 Slack 中的 Baton 应用发一条消息即可获得链接。`},end:{INVITATION:`撤回`,SIGN_IN:`撤销此设备`,KEY:`撤销密钥`,CHAT_LINK:`解除关联`},effect:{INVITATION:`发给 {{name}} 的链接将失效。`,SIGN_IN:`{{name}} 需要新的链接才能再次登录。它添加的 Webhook 会被停用，直到你重新启用。`,KEY:`使用 {{name}} 这把密钥的程序将立即断开，其运行会交给其他工作进程。`,CHAT_LINK:`{{name}} 将不能再以你的身份操作，也不会再收到给你的回复。`},action:{STOP:`停止`,ERASURE:`抹除`,EXPIRY:`到期清除`,REVOCATION:`撤销`,INVITATION:`生成链接`,INVITATION_WITHDRAWAL:`撤回链接`,SIGN_IN:`登录`,SIGN_OUT:`退出登录`,TOKEN_REUSE:`因令牌被重复使用而终止登录`,KEY_CREATION:`创建密钥`,KEY_REVOCATION:`撤销密钥`,WEBHOOK_CREATION:`添加 Webhook`,WEBHOOK_DELETION:`删除 Webhook`,CHAT_LINK:`关联聊天用户`,CHAT_UNLINK:`解除聊天用户关联`,BUDGET_CHANGE:`修改预算`}},terms:{title:`顺序与上限`,priority:`优先级`,priorityHint:`-100 到 100，数值高的先执行。`,prioritize:`设置优先级`,save:`保存`,notBefore:`最早开始时间`,dependsOn:`前置任务`,dependsOnHint:`必须先完成的任务的 ID，以空格分隔。`,maxCost:`费用上限（美元）`,maxTokens:`token 上限`,maxSeconds:`时长上限（秒）`,model:`模型`,labels:`标签`,labelsHint:`每行一个 key=value。`,label:`标签`,anyLabel:`标签：key=value`,waitsFor:`正在等待`,wait:{DEPENDENCY:`前置任务`,EARLIER_WORK:`同一会话中更早的任务`,NOT_BEFORE:`开始时间`,BUDGET:`下个月或更高的预算`,AUDIENCE_PROOF:`受众证明`,WORKER:`空闲的工作进程`,ANSWER:`回答`}},budget:{about:`每月可用的额度，私密任务也计入其中。预算用完后，新任务将等待，运行中的任务会继续完成。`,none:`尚未设置预算。`,set:`设置预算`,change:`修改`,removeHint:`清空两项即可删除该预算。`,holder:`适用对象`,holders:{workspace:`整个工作区`,agent:`某个智能体`,person:`某位成员`},subject:`用户标识`,ofAgent:`智能体 {{agent}}`,dollars:`美元`,tokens:`token 数`,spent:`已用`,resets:`重置时间`,uncounted:`不含未上报费用的 {{agents}}`,low:`本月预算已用 {{percent}}%。`,allSpent:`本月预算已用完，新任务将等待。`},attention:{waiting:`等你处理：{{shown}}`,title:`通知`,notify:`我的任务提问或结束时，在此浏览器中通知我`,hint:`只要有一个控制台标签页开着就会生效。通知中不含任务的标题或其他文字。`,blocked:`浏览器已禁止此网站发送通知。请在浏览器设置中允许后重试。`,needsTls:`此浏览器在这里不提供通知功能，需要使用 https 地址。`,asks:`智能体在等你回答`,work:`任务 {{id}}`,batchEnded:`一个批次已结束`},chatLink:{title:`已关联的聊天用户`,user:`聊天用户`,question:`这是你吗？`,warning:`该用户将能以你的身份委派任务、回答问题，并收到来自你私密任务的回复。只有当这个链接是你本人刚向应用索取的，才可以确认。`,confirm:`是我，关联此用户`,done:`关联成功。请回到聊天，重新发送你的消息。`},webhook:{title:`Webhook`,one:`Webhook`,none:`你还没有 Webhook。它可以在任务结束或等待时通知其他程序。`,add:`添加 Webhook`,url:`地址`,urlHint:`公网 https 地址，或服务器运维人员允许的地址。`,events:`事件`,event:{STATUS:`状态变化`,QUESTION:`提问`,TIMELINE_ENTRY:`时间线记录`,BATCH_ENDED:`批次结束`,BUDGET:`预算告急`,ARCHIVE:`新版本`},statuses:`仅限变为以下状态（不选则为全部）`,onlyOwn:`仅限我自己的任务`,body:`请求内容`,factsOnly:`ID、状态和链接`,withContent:`包含标题、结果和问题，我的私密任务也包括在内`,secret:`签名密钥`,secretHint:`接收方用它验证投递。它不会再次显示。`,on:`已启用`,off:`已停用`,disabled:{GONE:`接收方答复该地址已不存在`,BACKLOG:`等待的投递过多`,OWNER_ABSENT:`你已 30 天未出现，或当时没有角色`,SIGN_IN_REVOKED:`添加它的登录已被撤销或遭复制`},enable:`启用`,rotate:`更换签名密钥`,rotateEffect:`旧密钥在 24 小时内仍会同时用于签名。`,delete:`删除 Webhook`,deleteEffect:`仍在等待的投递不会再发送。`,deliveries:`投递记录`,noDeliveries:`还没有发送过任何内容。`,state:{PENDING:`待投递`,DELIVERED:`已送达`,FAILED:`失败`},attempts:`尝试次数`,next:`下次尝试`,error:`最近的错误`,refresh:`刷新`,again:`重新发送`,failedAgain:`重新发送所有失败的投递`},action:{close:`关闭`,retry:`重试`,more:`显示更多`,showAll:`显示全部`,stop:`停止`,dismiss:`知道了`,raw:`显示原文`},form:{optional:`可选。`,private:`私密：其他人（包括管理员）只能看到状态`,draftKept:`按 Esc 不会丢弃已填写的内容。如需丢弃，请点击“关闭”。`},state:{loading:`加载中…`,private:`私密`,noPage:`页面不存在`,toWork:`前往任务列表`},problem:{NOT_FOUND:`内容不存在或为私密。请检查链接，或联系其所有者。`,FORBIDDEN:`当前令牌无权执行此操作。请换用有权限的令牌登录。`,UNAUTHENTICATED:`令牌无效。请检查，或重新获取。`,UNAVAILABLE:`暂时无法连接 Baton。请稍后重试，操作不会被重复执行。`,LINK_REFUSED:`链接中的令牌已过期或无效，因此未被使用。请索取新的链接。`,SIGN_IN_REFUSED:`登录被拒绝。`,PROVIDER_UNAVAILABLE:`无法连接身份提供方，请稍后重试。`,WRONG_STATE:`该响应不属于此标签页发起的登录，因此未被使用。`,INSECURE:`通过身份提供方登录时，控制台必须使用 HTTPS。`,RATE_LIMITED:`请求过于频繁。请稍后重试。`,INVALID_INPUT:`输入有误。请修改后重试。`,LIMIT_EXCEEDED:`超出限制。请缩减内容，或等待其他任务结束。`,INVALID_TRANSITION:`任务的当前状态不允许此操作。请先查看其状态。`,ALREADY_ANSWERED:`已有其他人先作答。`,ALREADY_FINISHED:`任务已经结束。`,STALE_ROUND:`新的轮次已经开始。请评审新的轮次。`,AUDIENCE_UNVERIFIED:`无法确认此对话仅对你可见。请在渠道确认后重试。`,INTERNAL:`出错了。请重试；如果问题持续，请联系管理员。`},term:{agent:`智能体`,requester:`发起人`,owner:`所有者`,status:`状态`,created:`创建时间`,brief:`任务说明`,title:`标题`,case:`用例`,batch:`批次`,collaboration:`协作`,error:`错误`,worker:`工作进程`,id:`ID`},status:{ACCEPTED:`已接受`,PENDING:`待执行`,RUNNING:`运行中`,WAITING:`等待回答`,RECOVERING:`恢复中`,COMPLETED:`已完成`,FAILED:`失败`,ABORTED:`已中止`,STOPPED:`已停止`,LOST:`已失联`,IDLE:`空闲`,SENT:`已派发`,WORKING:`实现中`,DONE:`待评审`,REVIEWING:`评审中`,APPROVED:`已通过`,CHANGES_REQUESTED:`需要修改`},reason:{LEASE_LAPSED:`工作进程失联`,HANDED_BACK:`工作进程已交还`,LEASE_REVOKED:`工作进程的令牌已吊销`,USAGE_LIMIT:`智能体已达到用量上限`,MODEL_UNAVAILABLE:`模型暂时不可用`,SIGNED_OUT:`智能体未登录`,DEPENDENCY:`正在等待前置任务`,DEPENDENCY_FAILED:`前置任务未能完成`,NOT_BEFORE:`尚未到开始时间`,BUDGET_SPENT:`预算已用完`,COST_LIMIT:`已达到费用上限`,TOKEN_LIMIT:`已达到 token 上限`,TIME_LIMIT:`已达到时长上限`,ATTEMPTS_EXHAUSTED:`尝试次数已用尽`,STOP_REQUESTED:`正在停止`,WITHDRAWAL_REQUESTED:`正在撤回`,STOPPED:`已按要求停止`,CANCELLED:`开始前已取消`,AUDIENCE_UNVERIFIED:`受众未经确认`},agents:{title:`智能体`,none:`没有在线的工作进程。启动方法：baton worker --preset claude`,idle:`就绪`,unserved:`无工作进程`,unwell:`工作进程异常`,unconfined:`未隔离`,paused:`已暂停`,pause:`{{agent}} 的工作进程 {{worker}} 在 {{time}} 之前不接收工作，原因：{{fault}}`,fault:`{{agent}} 的工作进程 {{worker}} 已暂停接收任务，原因：{{fault}}`,running:`{{count}} 个运行中`,waiting:`{{count}} 个等待回答`,queued:`{{count}} 个排队中`,hint:`工作进程所用的名称。`,unservedHint:`此名称当前没有在线的工作进程，任务将会等待。`,nobody:`智能体 {{agent}} 没有在线的工作进程。启动之前，任务将一直等待。`},work:{delegate:`委派`,delegateTitle:`委派任务`,caseHint:`可选。每次运行都会归档为一个版本。`,view:`任务范围`,views:{all:`全部`,mine:`我发起的`,waiting:`等我回答`},filters:`筛选条件`,anyStatus:`所有状态`,unfinished:`未结束`,anyAgent:`所有智能体`,none:`还没有任务。点击“委派”把任务交给智能体。`,noMatch:`没有符合筛选条件的任务。`,noneWaiting:`没有智能体在等你回答。`,clearFilters:`显示全部任务`,withheld:`私密任务 {{id}}`,privateWorker:`私密执行者 {{id}}`,erased:`已抹除的任务 {{id}}`,withheldNote:`此任务为私密，你只能看到状态和时间。如需了解更多，请联系发起人。`,erasedNote:`内容已被抹除，仅保留状态和时间。`,details:`详情`,admittedIn:`接收时的回合`,filesOn:`文件所在`,retryAt:`下次尝试`,onWorker:`运行于 {{worker}}`,tookOver:`运行于 {{worker}}，缺少 {{from}} 上的文件`,ranIn:`执行的回合`,parent:`上级任务`,origin:`唤醒的会话`,supersedes:`更正自`,supersededBy:`已被更正为`,attempts:`尝试`,children:`子任务`,history:`状态历史`,correct:`更正`,correctTitle:`更正任务`,correctEffect:`将停止当前任务，并启动替代任务。`,otherAgentHint:`换用其他智能体将开启新会话。`,resume:`继续`,resumeTitle:`继续任务`,resumeHint:`留空则再次发送原任务说明。`},stop:{title:`停止此任务？`,effect:`其子任务也会停止。已有输出会保留，之后可以继续。`,turn:`停止当前回合`,turnTitle:`停止当前回合？`,turnEffect:`此回合中的所有任务都会停止，无论由谁发起。排队中的消息不受影响。`,notOwned:`任务未停止，因为所在回合还在执行其他任务。请停止发起该回合的任务，或停止整个回合。`},worker:{note:`这是私密执行者，只向你显示步骤和报告。`,steps:`步骤`,noSteps:`尚未报告任何步骤。`,report:`报告`,reportToCome:`任务结束后，报告会显示在这里。`,noReport:`任务已结束，没有报告。`,truncated:`结果较长，这里只显示开头。`,start:`启动私密执行者`,all:`私密执行者`,startEffect:`你和此会话只能看到它的步骤和报告。其余内容任何人都看不到，包括你自己。`},session:{with:`与 {{agent}} 的会话`,queue:`队列`,withdraw:`撤回`,message:`消息`,sendPrompt:`发送后续消息（Ctrl+Enter）`,steerPrompt:`在运行中引导智能体（Ctrl+Enter）`,send:`发送`,steer:`引导`,followUp:`排队`},question:{title:`智能体提问`,yourAnswer:`你的回答`,answer:`回答`,permission:`智能体请求许可`,chooseOne:`请选择一项`,chooseSeveral:`可选择多项`,ownWords:`用你自己的话回答`,reason:`拒绝的理由（可选）`,allow:`允许`,allowAlike:`在本对话中允许`,deny:`拒绝`,allowances:`本对话中已允许`,notYours:`此问题不由你回答。`},message:{QUEUED:`后续消息`,STEERING:`引导`,OFFERED:`已转给智能体`,WITHDRAWING:`正在撤回`,OWNED:`已接收`,WITHDRAWN:`已撤回`,notTaken:`尚未接收`,APP:`应用`,RUN:`经由智能体`,NOTICE:`通知`,admittedIn:`在回合 {{id}} 期间收到`,ranIn:`在回合 {{id}} 中执行`},log:{title:`日志`,empty:`这里没有输出。`,toEnd:`跳到末尾`,earlier:`显示更早的内容`,thinking:`思考`,plan:`计划`,step:{PENDING:`未开始`,IN_PROGRESS:`进行中`,DONE:`已完成`},grounding:`依据`,epochEnded:`第 {{number}} 次迭代结束`,turn:`回合 {{id}}`,MessageTaken:`已接收 {{sender}} 的消息：`,MessageWithdrawn:`{{sender}} 的消息已撤回：`,asked:`智能体提问`,answered:`{{sender}} 的回答`,allowed:`{{sender}} 已在本对话中允许此操作`,abandoned:`智能体已放弃的文本`,questionWithdrawn:`智能体撤回了问题。`,allowanceWithdrawn:`不再允许：`,delegated:`委派的任务 {{id}}`,toolResult:`工具结果`,returned:`已返回`,noResult:`暂无结果`,input:`输入`,output:`输出`,audience:{DIRECT:`对话已变为一对一。`,SHARED:`对话已变为多人可见。`,EXTERNAL:`对话中现有外部成员。`,PENDING:`对话的受众尚不明确。`},toStart:`跳到开头`},run:{title:`运行`,attempt:`第 {{number}} 次尝试`,views:`运行视图`,tabs:{log:`日志`,epochs:`迭代`,files:`文件`,replay:`回放`,result:`结果`},epoch:`第 {{number}} 次迭代`,epochCounts:`事件：{{events}} · 工具调用：{{toolCalls}}`,noResult:`没有结果。`,summary:`摘要`,model:`模型`,duration:`耗时`,seconds:`{{count, number(maximumFractionDigits: 1)}} 秒`,usage:`用量`,tokensIn:`输入 {{count, number}} 词元`,tokens:`{{count, number}} 个词元`,tokensCached:`其中缓存 {{count, number}}`,tokensOut:`输出 {{count, number}} 词元`,epochs:`迭代次数`,toolCalls:`工具调用`,errors:`错误数`},facts:{lifecycle:`运行`,artifacts:`产物`,gate:`门禁`,evidence:`证据`,archival:`归档`,complete:`完整`,incomplete:`不完整`},gate:{ACCEPTED:`通过`,REJECTED:`未通过`,score:`得分 {{score}}`,passed:`通过`,failed:`未通过`},gap:{NO_METADATA:`缺少元数据`,NO_GROUNDING:`缺少依据`,NO_SUMMARY:`缺少摘要`,UNPAIRED_EPOCH:`有未结束的迭代`,UNPAIRED_TOOL_CALL:`有未返回的调用`,COUNT_MISMATCH:`计数不一致`},archival:{ARCHIVED:`已归档`,NO_CASE:`不是用例`,STILL_RUNNING:`尚未归档`,STOPPED:`未归档：已停止`,LOST:`未归档：已失联`,NO_RESULT:`未归档：没有结果`,DELETED:`已删除`},role:{TARGET:`目标`,OUTPUT:`输出`,RENDER:`渲染图`,FRAME:`帧`,LOG:`日志`,OTHER:`其他`},code:{title:`变更`,ref:`起点`,refHint:`可选。分支、标签或提交，用于配置了代码仓库的工作进程。`,changedFiles:`变更的文件：{{files}}`,commits:`提交：{{commits}}`,spans:`显示哪些变更`,conversation:`整个会话`,turn:`本轮`,none:`没有文件变更。`,incomplete:`不完整`,notFinal:`这些变更保存于运行结束之前：`,moreFiles:`只列出了前 {{files}} 个文件。下载的文件包含全部变更。`,tooLarge:`差异过大，无法显示此文件。请获取分支后查看。`,binary:`这是二进制文件。`,mode:`文件模式从 {{oldMode}} 改为 {{newMode}}。`,ADDED:`新增`,MODIFIED:`修改`,DELETED:`删除`,RENAMED:`重命名`,hint:`点击行号即可评论该行。`,comment:`评论`,commentOn:`评论第 {{line}} 行`,commentOnRemoved:`评论已删除的第 {{line}} 行`,discard:`放弃`,send:`发送评论（{{comments}}）`,briefHeading:`请处理以下针对你的变更的评论。`,removedLine:`你删除的一行`},attach:{add:`添加附件`,hint:`添加附件，也可以粘贴或拖放到这里。`,uploading:`正在上传…`,remove:`移除 {{name}}`},files:{title:`文件`,none:`没有文件。智能体可将文件写入 $BATON_OUTPUT。`,download:`下载`,binary:`此文件不是文本。请下载后打开。`,startOnly:`仅显示前 256 KiB。完整内容请下载。`},replay:{play:`播放`,pause:`暂停`,previous:`上一帧`,next:`下一帧`,position:`第 {{number}} / {{total}} 帧`,quiet:`此帧期间没有任何记录。`},archive:{none:`还没有用例。委派时填写用例名称，每次运行都会作为一个版本保存在这里。`,version:`版本 {{version}}`,versions:`版本`,rerun:`重新运行`,rerunTitle:`重新运行此版本？`,rerunEffect:`将把相同的任务说明交给同一个智能体，并生成新版本。`,delete:`删除`,deleteTitle:`删除此版本？`,deleteEffect:`此版本将从归档中永久删除，版本号不会再用。其运行记录会保留到被保留策略抹除为止。`},compare:{action:`对比`,title:`{{left}} 与 {{right}}`,checks:`最后一次门禁`,same:`相同`,changed:`有改动`,added:`仅右侧有`,removed:`仅左侧有`,unseen:`两者仅在编码或未显示的部分有差异。请下载后比较。`,emptyFile:`此文件为空。`,lineEnds:`两者仅换行符不同。`},batch:{new:`新建批次`,none:`还没有批次。点击“新建批次”一次运行多个用例。`,name:`批次 {{id}}`,ended:`已结束`,terms:`{{agent}} · 并发 {{concurrency}}`,items:`条目`,lead:`领跑的运行`,noLead:`还没有条目在运行。开始后日志会显示在这里。`,over:`批次已结束。打开条目或其版本可查看详情。`,stopTitle:`停止此批次？`,stopEffect:`运行中的条目将停止，排队中的不再启动，已结束的保持不变。`,start:`开始`,cases:`用例`,noCases:`还没有用例。请在下方添加。`,addCase:`添加用例`,caseName:`用例名称`,concurrency:`并发数`,concurrencyHint:`同时运行的数量。`,repeats:`重复次数`,repeatsHint:`每个用例运行的次数。`,casesHint:`每个用例按其最新版本的说明运行。一个批次只能全是共享用例，或全是私密用例。`,expected:`预期文件`,removeCase:`移除此用例`},comparison:{title:`批次对比`,choose:`选择要对比的批次`,noOther:`还没有其他批次。`,onlyDiffering:`只看有差异的用例`,byVerdict:`以人工判定为准`,passed:`通过`,outOf:`{{passed}} / {{trials}}`,rate:`通过率`,interval:`{{rate}}（95% 区间：{{low}} 至 {{high}}）`,pass:`计为通过`,fail:`计为未通过`,differs:`有差异`,leftOut:`未计入`,conclusion:{NOTHING_TO_COMPARE:`还没有用例在两个批次中都得出结果，暂时无法对比。`,NO_DIFFERENCE:`所有用例的结果都相同。`,COULD_BE_CHANCE:`{{counted}} 个用例中有 {{differing}} 个结果不同。这一差异可能只是偶然（{{p}}）。增加用例或重复次数可以看得更准。`,A_IS_BETTER:`{{counted}} 个用例中有 {{differing}} 个结果不同。逐个用例来看，A 表现更好，差异难以用偶然解释（{{p}}）。`,B_IS_BETTER:`{{counted}} 个用例中有 {{differing}} 个结果不同。逐个用例来看，B 表现更好，差异难以用偶然解释（{{p}}）。`}},verdict:{give:`给出你的判定`,about:`判定会署上你的名字，与运行自身的门禁分开保存。`,pass:`通过`,fail:`不通过`,withdraw:`撤回我的判定`,note:`理由`,passedBy:`{{name}} 判定通过`,failedBy:`{{name}} 判定不通过`},search:{title:`搜索`,hits:`搜索结果`,where:`搜索范围`,anywhere:`全部文本`,none:`没有找到结果。`,how:`输入同一段文本中的完整词语，如 tax.py，或用引号括起的短语。`,bounds:`搜索有几秒延迟。很长的输出只搜索开头和结尾。`,field:{TITLE:`标题`,BRIEF:`任务说明`,PATH:`改动的文件`,ERROR:`错误`,RESULT:`结果`,TEXT:`智能体的文本`,DIAGNOSTIC:`诊断输出`,TOOL_CALL:`工具调用`,TOOL_OUTPUT:`工具输出`}},usage:{from:`从`,to:`到`,by:`分组方式`,show:`图表显示的内容`,key:{agent:`智能体`,person:`人员`,model:`模型`,label:`标签`,day:`日期`},measure:{costUsd:`费用`,tokens:`token 数`,runs:`运行次数`,queuedSeconds:`排队时长`,runningSeconds:`运行时长`},eachDay:`每日{{measure}}`,most:`最高：{{most}}`,share:`占比`,total:`合计`,withheld:`私密或已抹除`,unknown:`未知`,none:`这些日期内没有运行。`,about:`运行按其开始的日期计入，时区为 {{timeZone}}。带 + 的数字不含未上报该项的运行。`,aboutWithheld:`已抹除的任务、私密执行者和他人的私密任务只计入合计，不按日期显示，并按 UTC 的相同日期统计。`,aboutFilter:`筛选后不含已抹除的任务、私密执行者和他人的私密任务。`,aboutLabels:`一次运行会计入它每个标签所在的行；合计中只计一次，没有标签的运行也计入。`},party:{IMPLEMENTER:`实现者`,REVIEWER:`评审者`},collaboration:{new:`新建协作`,create:`创建`,none:`还没有协作。点击“新建协作”让任务经过实现和评审。`,withheld:`私密协作 {{id}}`,reviewerHint:`留空则由你亲自评审。`,round:`第 {{number}} 轮`,currentRound:`当前轮次`,work:`实现`,review:`评审`,dispatch:`派发新一轮`,instruction:`指令`,stopsNothing:`正在进行的工作不会被停止。`,newTask:`请完整描述任务。`,replaces:`留空则再次发送相同的说明。输入的内容会替换原说明及其中的评审意见。正在进行的工作不会被停止。`,startReview:`开始评审`,verdict:`给出结论`,reset:`重置`,resetTitle:`重置此协作？`,resetEffect:`协作将回到空闲状态，历史记录会保留。`,explained:{IDLE:`没有进行中的轮次。派发一轮即可开始。`,SENT:`指令已发给实现者。`,WORKING:`实现者正在处理。`,DONE:`实现者已完成，等待评审。`,REVIEWING:`评审者正在评审。`,APPROVED:`评审者已认可此成果。`,CHANGES_REQUESTED:`评审者要求修改，需要新的一轮。`,FAILED:`本轮未能完成，可以派发新的一轮。`},reported:`报告状态：{{status}}`,earlier:`之前的轮次`,findings:`评审意见`,findingsHint:`下一轮会收到完整的评审意见和任务。`,summaryHint:`可选。写入时间线的一句话。`,withFindings:`可选。实现者会收到任务和评审意见，以及这里的内容。`,resetBy:`{{source}} 已将其重置。`,stale:`未发送，因为协作已有新进展。轮次：{{number}}。状态：{{status}}。如仍要派发，请再次发送。`,really:{ACCEPTED:`{{party}}：任务正在等待工作进程。`,RUNNING:`{{party}}：正在工作。`,WAITING:`{{party}}：正在等待回答。`,RECOVERING:`{{party}}：任务被中断，正在等待重试。`,COMPLETED:`{{party}}：任务已结束，但没有提交报告。请重新派发以继续。`,FAILED:`{{party}}：任务已失败，不会再有报告。请重新派发以继续。`,ABORTED:`{{party}}：任务已停止，不会再有报告。请重新派发以继续。`}},timeline:{title:`时间线`,filter:`显示的轮次`,all:`全部轮次`,empty:`这里没有记录。请选择其他轮次，或派发一轮。`,reset:`协作已重置。`}},oQ=`baton:language`,sQ={en:`English`,"zh-CN":`简体中文`};rl.on(`languageChanged`,e=>{document.documentElement.lang=e}),rl.use(a1).init({lng:localStorage.getItem(oQ)??(navigator.language.startsWith(`zh`)?`zh-CN`:`en`),fallbackLng:`en`,resources:{en:{translation:i4},"zh-CN":{translation:aQ}},interpolation:{escapeValue:!1},initAsync:!1});function cQ(){let{t:e}=L(),t=ta(),{pathname:n,search:r}=Ti(),i=new URLSearchParams(n===`/search`?r:``),a=i.get(`q`)??``;return _.jsxs(`form`,{role:`search`,className:`find`,"aria-label":e(`search.title`),onSubmit:e=>{e.preventDefault();let n=new FormData(e.currentTarget).get(`q`).trim();i.set(`q`,n),n===a?ss():t(`/search?${i.toString()}`)},children:[_.jsx(vy,{}),_.jsx(`input`,{name:`q`,type:`search`,"aria-label":e(`search.title`),placeholder:e(`search.title`),defaultValue:a,ref:e=>{e&&e!==document.activeElement&&(e.value=a)}})]})}function lQ(){location.reload()}var uQ=class extends f.Component{state={};static getDerivedStateFromError(e){return{error:e}}render(){let{error:e}=this.state;return e?_.jsx(s4,{error:e,retry:lQ}):this.props.children}},dQ=[{name:`work`,path:`/`,Icon:Tv,covers:/^\/(work|sessions|$)/},{name:`collaborations`,path:`/collaborations`,Icon:s2,covers:/^\/collaborations/},{name:`archive`,path:`/archives`,Icon:E0,covers:/^\/archives/},{name:`batches`,path:`/batches`,Icon:Cv,covers:/^\/batches/},{name:`usage`,path:`/usage`,Icon:l2,covers:/^\/(usage|budgets)/},{name:`team`,path:`/team`,Icon:by,covers:/^\/team/}];function fQ({viewer:e,children:t}){let{t:n}=L(),{pathname:r}=Ti(),i=ol(i0)===`lost`,a=e.actions.includes(`ADMINISTER`),o=`${e.name??e.subject??``} · ${e.workspace}`;return _.jsxs(`div`,{className:`shell`,children:[_.jsxs(`header`,{className:`bar`,children:[_.jsx(`a`,{className:`skip`,href:`#main`,children:n(`shell.skip`)}),_.jsx(`span`,{className:`brand`,children:`Baton`}),_.jsx(`nav`,{"aria-label":n(`shell.sections`),children:dQ.filter(({name:e})=>a||e!==`team`).map(({name:e,path:t,Icon:i,covers:a})=>_.jsxs(_o,{to:t,end:!0,className:a.test(r)?`current`:``,children:[_.jsx(i,{}),n(`shell.${e}`)]},e))}),_.jsx(cQ,{}),_.jsx(iQ,{}),_.jsx(rH,{}),_.jsxs(j,{className:`row nowrap account`,to:`/account`,"aria-label":`${n(`account.title`)}: ${o}`,children:[_.jsx(a2,{}),_.jsx(`span`,{className:`identity clip`,children:o})]}),_.jsx(hQ,{}),_.jsx(`button`,{className:`icon`,"aria-label":n(`shell.signOut`),title:n(`shell.signOut`),onClick:()=>void Tg(),children:_.jsx(ny,{})})]}),_.jsxs(`div`,{role:`status`,children:[i&&_.jsx(`p`,{className:`banner`,children:n(`shell.lost`)}),_.jsx(pQ,{}),_.jsx(fH,{}),_.jsx(oB,{})]}),_.jsx(`main`,{id:`main`,tabIndex:-1,children:_.jsx(uQ,{children:t},r)})]})}function pQ(){let{t:e}=L(),[t,n]=[ol(xg),ol(bg)!==null];return t&&n&&_.jsxs(`div`,{className:`banner row`,children:[_.jsx(s4,{error:t}),_.jsx(`button`,{className:`link`,onClick:()=>{xg.set(null)},children:e(`action.dismiss`)})]})}var mQ=`baton:theme`;function hQ(){let{t:e,i18n:t}=L(),[n,r]=f.useState(localStorage.getItem(mQ));f.useEffect(()=>{document.documentElement.style.colorScheme=n??``},[n]);let i=n?n===`dark`:matchMedia(`(prefers-color-scheme: dark)`).matches,a=e(i?`shell.light`:`shell.dark`);return _.jsxs(_.Fragment,{children:[_.jsx(`select`,{className:`quiet`,"aria-label":e(`shell.language`),value:t.language,onChange:e=>{{let t=e.target.value;localStorage.setItem(oQ,t),rl.changeLanguage(t)}},children:Object.entries(sQ).map(([e,t])=>_.jsx(`option`,{value:e,lang:e,children:t},e))}),_.jsx(`button`,{className:`icon`,"aria-label":a,title:a,onClick:()=>{let e=i?`light`:`dark`;localStorage.setItem(mQ,e),r(e)},children:i?_.jsx(Ey,{}):_.jsx(oy,{})})]})}function gQ(){let{t:e}=L();return _.jsx(`main`,{className:`sign-in`,children:_.jsxs(`div`,{className:`card stack`,children:[_.jsxs(`div`,{className:`row`,children:[_.jsx(`h1`,{className:`brand grow`,children:`Baton`}),_.jsx(hQ,{})]}),_.jsx(`p`,{children:e(`signIn.welcome`)}),_.jsx(vQ,{toProvider:()=>{f_(location.pathname+location.search+location.hash).catch(e=>{xg.set(e)})}})]})})}function _Q(){let{t:e}=L();return _.jsxs(Ek,{title:e(`signIn.ended`),children:[_.jsx(`p`,{children:e(`signIn.again`)}),_.jsx(vQ,{toProvider:()=>window.open(ng)})]})}function vQ({toProvider:e}){let{t}=L(),n=ol(xg),{data:r,error:i,refetch:a}=Et({queryKey:[`ways`],queryFn:ig});return _.jsxs(_.Fragment,{children:[n&&_.jsx(s4,{error:n}),_.jsx(z,{reading:{data:r,error:i,retry:()=>void a()},children:({client:n,has_provider:r})=>n?_.jsxs(_.Fragment,{children:[_.jsx(`button`,{className:`primary`,onClick:e,children:t(`signIn.withProvider`,{provider:new URL(n.issuer).host})}),_.jsxs(`details`,{children:[_.jsx(`summary`,{children:t(`signIn.otherwise`)}),_.jsx(yQ,{hint:t(`signIn.providerHint`)})]})]}):r?_.jsx(yQ,{hint:t(`signIn.providerHint`)}):_.jsx(yQ,{hint:t(`signIn.hint`),children:_.jsx(`pre`,{children:`baton console`})})})]})}function yQ({hint:e,children:t}){let{t:n}=L(),r=en({mutationFn:d_});return _.jsxs(CR,{action:n(`signIn.action`),writing:r,onSubmit:e=>{xg.set(null),r.mutate(e(`token`))},children:[_.jsx($,{label:n(`signIn.token`),hint:e,children:_.jsx(`input`,{name:`token`,type:`password`,autoComplete:`off`,required:!0})}),t]})}function bQ({viewer:e}){let{t}=L(),[n]=f.useState(e),r=n.subject!==e.subject||n.workspace!==e.workspace;if(f.useEffect(()=>{h1(n)},[n]),f.useEffect(()=>{r&&location.reload()},[r]),r)return null;let i=_.jsx(y4,{title:t(`state.noPage`),children:_.jsx(o4,{children:_.jsx(j,{to:`/`,children:t(`state.toWork`)})})});return _.jsxs(xR.Provider,{value:e,children:[_.jsx(fQ,{viewer:e,children:_.jsxs(va,{children:[_.jsx(ga,{index:!0,element:_.jsx(aU,{})}),_.jsx(ga,{path:`work/:id`,element:_.jsx(iU,{})}),_.jsx(ga,{path:`sessions/:id`,element:_.jsx(xV,{})}),_.jsx(ga,{path:`collaborations`,element:_.jsx(eV,{})}),_.jsx(ga,{path:`collaborations/:id`,element:_.jsx(wB,{})}),_.jsx(ga,{path:`archives`,element:_.jsx(yS,{})}),_.jsx(ga,{path:`archives/:id`,element:_.jsx(lz,{})}),_.jsx(ga,{path:`archives/:id/compare/:other`,element:_.jsx(o3,{})}),_.jsx(ga,{path:`batches`,element:_.jsx(hz,{})}),_.jsx(ga,{path:`batches/:id`,element:_.jsx(Cz,{})}),_.jsx(ga,{path:`batches/:id/compare/:other`,element:_.jsx(tB,{})}),_.jsx(ga,{path:`search`,element:_.jsx(dV,{})}),_.jsx(ga,{path:`usage`,element:_.jsx(SH,{})}),_.jsx(ga,{path:`budgets`,element:_.jsx(lB,{})}),_.jsx(ga,{path:`team`,element:_.jsx(gH,{})}),_.jsx(ga,{path:`account`,element:_.jsx(dH,{})}),_.jsx(ga,{path:`account/link`,element:_.jsx(mH,{})}),_.jsx(ga,{path:`account/webhooks/:id`,element:_.jsx(EH,{})}),_.jsx(ga,{path:`*`,element:i})]})}),_.jsx(nQ,{})]})}yg.onmessage=()=>{location.reload()},addEventListener(`pageshow`,({persisted:e})=>{e&&localStorage.getItem(mg)!==bg.get()&&(document.body.replaceChildren(),location.reload())}),addEventListener(`storage`,({key:e,newValue:t})=>{if(e!==mg)return;let n=bg.get()===null||xg.get()===Cg;t!==null&&n&&xg.set(null),bg.set(t)}),addEventListener(`hashchange`,()=>void u_()),await u_();var xQ=document.getElementById(`console`);if(!xQ)throw Error(`the page has no #console element`);Eo.createRoot(xQ).render(_.jsx(f.StrictMode,{children:_.jsx(r,{client:os,children:_.jsx(function({basename:e,children:t,useTransitions:n,window:r}){let i=f.useRef();i.current??=pn({window:r,v5Compat:!0});let a=i.current,[o,s]=f.useState({action:a.action,location:a.location}),c=f.useCallback(e=>{n===!1?s(e):f.startTransition(()=>s(e))},[n]);return f.useLayoutEffect(()=>a.listen(c),[a,c]),f.createElement(_a,{basename:e,children:t,location:o.location,navigationType:o.action,navigator:a,useTransitions:n})},{children:_.jsx(function(){let e=ol(bg)!==null,t=l0(sl,{});return!t.data&&!e?_.jsx(gQ,{}):_.jsx(z,{reading:t,children:({viewer:t})=>_.jsxs(_.Fragment,{children:[_.jsx(bQ,{viewer:t}),!e&&_.jsx(_Q,{})]})})},{})})})}));